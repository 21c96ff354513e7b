package bot

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/settings/zones"
)

// setting is one of a server's choices: an option of /memory-admin settings,
// and a line of its reply.
type setting struct {
	option
	// partOf names a setting whose every change clears this one.
	partOf string
	// read checks what the admin gave, and returns the value to store or a refusal.
	read func(ctx context.Context, r *request, given string) (string, error)
	// show writes the setting's line, or nothing. The value is empty if the server has not chosen.
	show func(ctx context.Context, r *request, value string) string
}

// serverSettings are stored under their names: a move reads one with Step.Settings.Get.
var serverSettings = []setting{
	{
		option: option{name: "reveal_delay", describe: (*printer).DescribeDelay},
		read: func(_ context.Context, r *request, given string) (string, error) {
			delay, err := clock.ParseDuration(given)
			if err != nil || delay < clock.MinRevealDelay || delay > clock.MaxRevealDelay {
				return "", refuse(r.say.BadDelay())
			}
			return delay.String(), nil
		},
		show: func(_ context.Context, r *request, value string) string {
			if delay, err := time.ParseDuration(value); err == nil {
				return r.say.SettingDelay(seconds(delay))
			}
			return r.say.SettingDelay(r.say.AsDefault(seconds(r.options.RevealDelay)))
		},
	},
	{
		option: option{name: "timezone", describe: (*printer).DescribeTimezone, suggest: suggestZones},
		read: func(_ context.Context, r *request, given string) (string, error) {
			if zone, known := zones.Find(given); known {
				return zone, nil
			}
			return "", refuse(r.say.BadTimezone())
		},
		show: func(_ context.Context, r *request, zone string) string {
			if zone == "" {
				return r.say.SettingTimezone(r.say.AsDefault("`UTC`"))
			}
			return r.say.SettingTimezone("`" + zones.Name(zone) + "`")
		},
	},
	{
		option: option{name: "language", describe: (*printer).DescribeLanguage, choices: languageChoices},
		read: func(_ context.Context, r *request, code string) (string, error) {
			if code == autoLanguage {
				return "", nil
			} else if !slices.Contains(r.texts.Locales(), i18n.Locale(code)) {
				return "", refuse(r.say.BadOption("language"))
			}
			return code, nil
		},
		show: func(_ context.Context, r *request, code string) string {
			if code == "" {
				return r.say.SettingLanguage(r.say.AsDefault(r.say.ChoiceAuto()))
			}
			return r.say.SettingLanguage(r.texts.For(i18n.Locale(code)).LanguageName() + " (`" + code + "`)")
		},
	},
	sizeSetting,
	deckSetting,
	lessonSetting,
	displaySetting,
}

func init() {
	var options []option
	for _, s := range serverSettings {
		options = append(options, s.option)
	}
	onCommand("memory-admin settings", (*printer).DescribeSettings, privately(changeSettings), options...)
}

func changeSettings(ctx context.Context, r *request) (_ discord.Message, err error) {
	values := map[string]string{}
	for _, s := range serverSettings {
		_, cleared := r.Options[s.partOf]
		if given, ok := r.Options[s.name]; ok && isDefault(given) || !ok && cleared {
			values[s.name] = ""
		} else if ok && err == nil {
			values[s.name], err = s.read(ctx, r, given)
		}
	}
	if err != nil {
		return discord.Message{}, err
	}
	return configure(func(_ *request, server *settings.Server) error {
		for name, value := range values {
			server.Set(name, value)
		}
		return nil
	})(ctx, r)
}

func isDefault(given string) bool {
	return strings.EqualFold(strings.TrimSpace(given), settings.Default)
}

// configure shows the settings, after changing them if the command has options.
// The change is all or nothing.
func configure(change func(*request, *settings.Server) error) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		var text markup.Lines
		now := r.options.Now()
		if len(r.Options) > 0 {
			err := r.db.Update(ctx, settings.Key(r.guild()), nil, func(w records.Writer) error {
				scored, err := scores.Any(w, r.guild())
				return cmp.Or(err, settings.Change(w, r.guild(), now, scored, func(s *settings.Server) error {
					before := s.Today(now)
					err := change(r, s)
					if text = (markup.Lines{r.say.SettingsSaved()}); s.Today(now) > before {
						text.Add(r.say.SettingDateMoved())
					}
					return err
				}))
			})
			if err != nil {
				return discord.Message{}, err
			}
		}
		stored, err := settings.Of(r.read(ctx), r.guild())
		if stored.Damaged {
			text.Add(r.say.SettingsDamaged())
		}
		text.Add(markup.Bold(r.say.SettingsTitle()))
		for _, s := range serverSettings {
			if line := s.show(ctx, r, stored.Get(s.name)); line != "" {
				text.Add(line)
			}
		}
		recap, recapErr := showRecap(ctx, r)
		text.Add(r.say.SettingDate(stored.Today(now).String()))
		text.Add(recap...)
		text.Add(showChannels(r.say, stored.Channels, text))
		return discord.Message{Content: text.String()}, cmp.Or(err, recapErr)
	}
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', -1, 64) + "s" }

func suggestZones(_ context.Context, r *request, typed string) (choices []discord.Choice, err error) {
	for _, zone := range zones.Suggest(typed, r.options.Now()) {
		choices = append(choices, discord.Choice{Name: zone.Label, Value: zone.Value})
	}
	return choices, nil
}

// autoLanguage is the value that follows the server's own language.
const autoLanguage = "auto"

func languageChoices(texts *i18n.Catalogue) []discord.Choice {
	choices := choicesOf([]string{autoLanguage}, func(say *printer, _ string) string { return say.ChoiceAuto() })(texts)
	for _, locale := range texts.Locales() {
		choices = append(choices, discord.Choice{Name: texts.For(locale).LanguageName(), Value: string(locale)})
	}
	return choices
}
