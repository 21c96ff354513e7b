# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Bahasa Indonesia

LineSecondCard: Sekarang pilih kartu kedua.
LineMatch: Kartunya cocok! Kamu dapat satu poin!
LinePoints: "Poinmu saat ini: {{.Points}}"
LineMiss: Kartunya tidak cocok! Coba lagi!
LineTimedOut: "{{.Name}} kehabisan waktu."
LineLeft: "{{.Name}} keluar dari permainan."
LineTurn: "Giliran: {{.Name}}"
TurnCount: "Jumlah giliran: {{.Turns}}"
MorePlayers: +{{.Number}} lainnya
ComputerName: Komputer ({{.Level}})
Someone: Seseorang
MenuRows: Kartu di baris {{.Min}}–{{.Max}}

AllFound:
  other: Semua pasangan ditemukan dalam {{.Count}} giliran!
AllFoundPar:
  other: Semua pasangan ditemukan dalam {{.Count}} giliran, par {{.Par}}.
Flawless: Tanpa kesalahan, jadi setiap tebakan yang meleset hanya karena sial. Ingatan sempurna pun tidak akan lebih baik.
Stalled: Sudah lama tidak ada kartu baru yang dibuka, jadi poinlah yang menentukan.
Wins: "{{.Name}} menang!"
Draw: Hasilnya seri!
Ratings: "Rating: {{.List}}"
QuitBy: "{{.Name}} mengakhiri permainan."
TotalPoints: "Total poinmu: {{.Points}}"
Goodbye: Sampai jumpa!
GameOver: Permainan sudah berakhir.
Abandoned: Permainan ini ditinggalkan sebelum selesai.

Lobby: "{{.Name}} sedang mencari pemain. Lobi ditutup {{.When}}."
LobbyPlayers: "Pemain ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} menantangmu bermain Memory! Tantangan ini berakhir {{.When}}."
Declined: "{{.Name}} menolak tantangan."
Withdrawn: Permainan dibatalkan.
Lapsed: Permainan tidak dimulai tepat waktu, jadi dibatalkan.

DailyTitle: "Memory harian #{{.Day}}"
DailyResult:
  other: "{{.Count}} giliran, par {{.Par}}"
Streak:
  other: "Rentetan: {{.Count}} hari"
DailyKey: 🟩 pasangan · ⬜ sial · 🟥 kesalahan
DailyDone: Datang lagi besok untuk papan berikutnya.

ButtonQuit: Berhenti
ButtonConfirmQuit: Ya, berhenti
ButtonKeepPlaying: Lanjut main
ButtonPlayAgain: Main lagi
ButtonJoin: Gabung
ButtonLeave: Keluar
ButtonBegin: Mulai
ButtonAccept: Terima
ButtonDecline: Tolak
ButtonShare: Bagikan
ButtonPrevious: Sebelumnya
ButtonNext: Berikutnya
ButtonExport: Ekspor
ButtonDelete: Hapus
ButtonConfirmDelete: Ya, hapus dataku
ButtonConfirmReset: Ya, atur ulang
ButtonCancel: Batal

NoGame: Tidak ada permainan di channel ini. Mulai dengan `/memory start`.
WrongChannel: "Di server ini, Memory dimainkan di: {{.List}}"
NotBegun: Permainan belum dimulai.
AlreadyBegun: Permainan sudah dimulai.
NotYourTurn: Sekarang bukan giliranmu. Tunggu {{.Name}}.
ComputersTurn: Sekarang bukan giliranmu. Tunggu komputer.
NotPlaying: Kamu bukan pemain di permainan ini.
Revealing: Tunggu sebentar, supaya semua orang bisa melihat kedua kartu itu.
FirstCardUp: Kartu {{.Card}} sudah terbuka, jadi pilih satu lagi saja.
SameCard: Kamu memilih kartu yang sama dua kali. Pilih kartu kedua yang berbeda.
Matched: Pasangan kartu {{.Card}} sudah ditemukan. Pilih kartu yang masih tertutup.
AlreadySeated: Kamu sudah bergabung di permainan ini.
LobbyFull: Permainan ini sudah penuh.
NotYoursToBegin: Hanya {{.Name}} yang bisa memulai permainan ini.
TooFewPlayers: Tunggu pemain kedua bergabung.
AlreadyShared: Kamu baru saja membagikan hasil ini di sini.
Unreadable: Aku tidak bisa membacanya sebagai kartu. Tulis baris, lalu kolom, misalnya `2,3`.
Incomplete: Sebuah kartu perlu baris dan kolom, misalnya `2,3`.
Lettered: Baris dan kolom memakai angka, bukan huruf. Tulis baris, lalu kolom, misalnya `2,3`.
TooManyCards: Satu giliran hanya berisi dua kartu, misalnya `2,3 1,3`.
OffBoard: Itu di luar papan. Baris dimulai dari 0 sampai {{.Rows}} dan kolom dari 0 sampai {{.Cols}}, misalnya `2,3`.
OpponentAndComputer: Pilih `opponent` atau `computer`, jangan keduanya.
ModeAndRival: Permainan melawan `opponent` atau `computer` adalah `versus`, jadi tidak bisa `{{.Mode}}`. Jangan isi `mode`.
OpponentIsYou: Kamu tidak bisa menantang diri sendiri. Coba `mode:solo`.
OpponentIsBot: Kamu tidak bisa menantang bot. Gunakan opsi `computer` untuk bermain melawanku.
NobodyHere: Tidak ada orang lain yang bisa bergabung di pesan langsung ini. Coba opsi `computer`, atau bermainlah di server atau grup.
TooFewFaces: Ragam `{{.Faces}}` tidak cukup untuk papan {{.Size}}. Pilih papan yang lebih kecil atau gambar kartu lain.
BadOption: Aku tidak mengenali nilai itu untuk `{{.Option}}`. Pilih salah satu dari daftar.
TooFast: Kamu terlalu cepat. Tunggu sebentar, lalu coba lagi.
Busy: Aku sedang terlalu sibuk di sini. Tidak ada yang berubah, jadi coba lagi sebentar lagi.
NotSaved: Aku sedang tidak bisa mengakses penyimpananku, jadi yang tadi tidak berhasil. Tunggu sebentar, lalu coba lagi.
Trouble: Ada masalah di pihakku. Coba lagi.
Unknown: Aku tidak mengenali perintah atau tombol itu. Lihat `/memory help`.


LeaderboardTitle: Papan peringkat
LeaderboardEmpty: Belum ada siapa pun di papan peringkat ini.
LeaderboardAbsent: "{{.Name}} belum ada di papan peringkat ini."
LeaderboardPlayers:
  other: "{{.Count}} pemain"
HintPoints: Setiap pasangan bernilai satu poin. Mulai permainan dengan `/memory start`.
HintRating: Rating didapat dari permainan melawan orang lain. Gunakan `/memory start` dengan `mode:versus` atau `opponent`.
HintPar:
  other: Rata-rata giliran di atas par dalam permainan `mode:solo` terbaru. Perlu {{.Count}} permainan untuk masuk peringkat.
HintStreak: Jumlah hari berturut-turut menyelesaikan `/memory daily`.
ScorePoints:
  other: "{{.Count}} poin"
ScoreDays:
  other: "{{.Count}} hari"
NoSize: "`size` hanya berlaku untuk papan peringkat berdasarkan poin dan berdasarkan par."

StatsTitle: "Statistik: {{.Name}}"
OwnStatsOnly: Di pesan langsung, kamu hanya bisa melihat statistikmu sendiri.
StatsTotals: "Permainan: {{.Games}} · Poin: {{.Points}} · Menang: {{.Wins}}"
StatsRating: "Rating: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Rating: belum ada"
StatsTally: menang {{.Wins}}, seri {{.Draws}}, kalah {{.Losses}}
StatsDaily: "Rentetan terbaik: {{.Best}} · Papan harian: {{.Number}}"
StatsSolo: Solo, dalam giliran di atas par
StatsSize: "{{.Size}}: terbaik {{.Best}}, rata-rata {{.Mean}}, selesai {{.Finished}}, ditinggalkan {{.Abandoned}}"
StatsComputer: Melawan komputer
StatsRecent: Permainan solo terbaru, dalam giliran di atas par, mulai dari yang terlama

Exported: Ini data yang aku simpan tentangmu.
DeleteAsk: Hapus poin, rating, dan rentetanmu di semua server, dan keluar dari permainanmu yang sedang berlangsung? Tindakan ini tidak bisa dibatalkan.
Deleted: Datamu sudah dihapus. Jika bermain lagi, kamu mulai dari awal.
Cancelled: Dibatalkan. Tidak ada yang berubah.

ServerOnly: Perintah ini hanya bisa digunakan di server.
NotAdmin: Ini memerlukan izin Kelola Server.
SettingsTitle: Pengaturan server ini
SettingsSaved: Tersimpan.
SettingsDamaged: Pengaturan yang tersimpan rusak, jadi ini pengaturan bawaannya.
SettingDelay: "Durasi kartu terbuka: {{.Value}}"
SettingTimezone: "Zona waktu: {{.Value}}"
SettingLanguage: "Bahasa: {{.Value}}"
SettingChannels: "Channel: {{.Value}}"
AsDefault: "{{.Value}} (bawaan)"
AnyChannel: semua
BadDelay: Masukkan durasi dari `100ms` sampai `1m`, misalnya `3s` atau `2.5`, atau `default`.
BadTimezone: Aku tidak mengenali zona waktu itu. Pilih salah satu dari daftar, misalnya `Europe/Berlin`.
TooManyChannels: Permainan bisa dibatasi ke paling banyak {{.Max}} channel. Hapus salah satunya dulu.
ChannelNotListed: Channel itu tidak ada di daftar. Gunakan `add` untuk membatasi permainan ke channel pilihanmu.
ResetAskAll: Atur ulang poin, rating, dan rentetan **semua orang** di server ini? Tindakan ini tidak bisa dibatalkan.
ResetAskPlayer: Atur ulang poin, rating, dan rentetan {{.Name}} di server ini? Tindakan ini tidak bisa dibatalkan.
ResetDoneAll: Papan peringkat sudah diatur ulang.
ResetDonePlayer: Skor pemain itu sudah diatur ulang.

DescribeMemory: Mainkan Memory, permainan mencocokkan kartu
DescribeStart: Mulai permainan di channel ini
DescribeSize: Jumlah baris dan kolom papan
DescribeStyle: Apa yang terjadi pada pasangan yang ditemukan
DescribeFaces: Gambar yang ada di kartu
DescribeMode: Siapa yang boleh bermain
DescribeOpponent: Anggota yang ingin ditantang
DescribeComputer: Bermain melawan komputer
DescribePick: Buka satu atau dua kartu
DescribeCard: Baris dan kolom, misalnya 2,3, atau dua kartu, misalnya 2,3 1,3
DescribeQuit: Akhiri atau tinggalkan permainan
DescribeBoard: Pindahkan papan ke bagian paling bawah channel
DescribeDaily: Mainkan papan hari ini secara pribadi
DescribeLeaderboard: Lihat siapa yang terbaik
DescribeBy: Dasar peringkat
DescribePeriod: Rentang waktu yang dihitung
DescribeStats: Lihat statistik pemain
DescribePlayer: Statistik siapa yang ditampilkan
DescribePrivacy: Lihat, ekspor, atau hapus datamu
DescribeHelp: Cara bermain
DescribeAdmin: Atur Memory untuk server ini
DescribeSettings: Tampilkan atau ubah pengaturan
DescribeDelay: Berapa lama kartu yang tidak cocok tetap terbuka, misalnya 3s, atau default
DescribeTimezone: Zona waktu yang menentukan awal hari, minggu, dan bulan
DescribeLanguage: Bahasa untuk pesan publik
DescribeChannels: Batasi permainan ke channel pilihan beserta thread-nya
DescribeAdd: Izinkan permainan di channel ini
DescribeRemove: Hapus channel ini dari daftar
DescribeClear: Izinkan lagi permainan di semua channel
DescribeReset: Atur ulang papan peringkat
DescribeResetPlayer: Atur ulang skor pemain ini saja

ChoiceSize:
  other: "{{.Size}} ({{.Count}} pasangan)"
ChoiceClassic: "Klasik: pasangan tetap terbuka"
ChoiceVanish: "Lenyap: pasangan hilang dari papan"
ChoiceLetters: Huruf
ChoiceDigits: Angka
ChoiceSymbols: Simbol
ChoiceEmoji: Emoji
ChoiceOpen: "Terbuka: siapa pun di channel"
ChoiceSolo: "Solo: hanya kamu, melawan par"
ChoiceVersus: "Versus: 2 sampai 6 pemain bergiliran"
ChoiceEasy: Mudah
ChoiceMedium: Sedang
ChoiceHard: Sulit
ChoicePerfect: Sempurna
ChoicePoints: Poin
ChoiceRating: Rating
ChoicePar: Par
ChoiceStreak: Rentetan
ChoiceAllTime: Sepanjang masa
ChoiceMonth: Bulan ini
ChoiceWeek: Minggu ini
ChoiceAuto: Bahasa server ini
