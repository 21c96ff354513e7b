package bot

func init() { onCommand("memory help", (*printer).DescribeHelp, privately(says((*printer).Help))) }
