# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Bahasa Indonesia

LinePressOrType: Tekan kartu, atau ketik
LineChooseOrType: Pilih kartu di bawah, atau ketik
LineHowToType: "`/memory pick 2,3` (baris, kolom)"
LineDeadline: Berakhir {{.When}}.
LineFound: "{{.Name}} dapat pasangan!"
LineMissed: Tidak cocok.
LineDropped: "{{.Name}} gugur: lambat."
LineQuitAsk: "{{.Name}}, yakin berhenti?"
ModeOpen: Permainan terbuka
ModeSolo: Permainan solo
ModeVersus: Versus
ModeDaily: Papan harian
Computer: Komputer
LineSecondCard: Sekarang pilih kartu kedua.
LinePickCard: Pilih sebuah kartu.
LineTimed: Waktu dihitung dari kartu pertama.
LineMatch: Cocok! Kamu dapat satu poin!
LinePoints: "Poinmu saat ini: {{.Points}}"
LineMiss: Kartunya tidak cocok! Coba lagi!
LineTimedOut: "{{.Name}} kehabisan waktu."
LineLeft: "{{.Name}} keluar."
LineTurn: "Giliran: {{.Name}}"
TurnCount: "Giliran: {{.Turns}}"
MorePlayers: +{{.Number}} lainnya
ComputerName: Komputer ({{.Level}})
Someone: Seseorang
MenuRows: Kartu di baris {{.Min}}–{{.Max}}

AllFound:
  other: Semua pasangan ditemukan dalam {{.Count}} giliran!
Turns:
  other: "{{.Count}} giliran"
AtPar: Par! Tidak ada yang terlupa.
OverPar:
  other: "{{.Count}} giliran di atas par ({{.Par}})"
ParMeans: "Par: jumlah giliran jika ingatan sempurna."
MarksKey: 🟩 pasangan · ⬜ sial
MarksKeySlip: "🟥 kesalahan: lupa kartu"
LastPair: "Pasangan terakhir: {{.Text}}"
SlipsAndLuck: "Kesalahan (lupa kartu, atau waktu habis): {{.Slips}} · Sial (dua kartu baru): {{.Unlucky}}"
Forfeited: Semua pemain lain sudah keluar.
NoContest: Tidak ada pemain yang membuka kartu, jadi permainan ini tidak dihitung.
RatingsUnmoved: Permainan melawan pemain yang sama dalam sehari makin kecil nilainya, dan setelah tiga kali tidak dihitung.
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
Streak:
  other: "Rentetan: {{.Count}} hari"
DailyDone: Papan baru hadir besok.
DailyNextReady: Hari baru sudah dimulai, jadi papan berikutnya ada di `/memory daily`.
DailyWaits: Hari untuk papan ini belum dimulai di server ini. Papan ini dihitung di sini {{.When}}.
DailyUsed: Kesempatanmu di papan hari ini sudah terpakai. Datang lagi besok untuk papan berikutnya.

ModeRace: Balapan
RaceTitle: Balapan Memory
RaceRound: Ronde {{.Number}}
RaceRules: Semua punya satu kesempatan dengan kartu yang sama. Pasangan terbanyak menang, lalu giliran tersedikit, lalu waktu tercepat.
RaceOver: Balapan ini sudah selesai.
RaceEmpty: Tidak ada yang mendapat peringkat.
RaceTotals:
  other: Total setelah {{.Count}} ronde
RaceNextUntil: Ronde berikutnya bisa dimulai hingga pukul {{.Time}}.
LineRaceEnds: Berakhir {{.When}}.
LineRacePlace: Posisi {{.Number}} · usai {{.When}}
RacePlaceSoFar: "Posisimu sementara: {{.Number}}"
LineRaceUnranked: Kamu tidak diperingkat di sini.
RaceFinalPlace: "Posisi akhirmu: {{.Number}}"
RaceYourPlace: "Posisimu di ronde ini: {{.Number}} dari {{.Max}}"
RaceYourTotal: "Posisimu di semua ronde: {{.Number}} ({{.Score}})"
RaceNoPlace: Kamu tidak punya posisi di ronde ini.
RaceRunning: Ada balapan yang sedang berlangsung di channel ini.
RaceFull: Balapan ini sudah penuh.
RaceTryUsed: Kesempatanmu di ronde ini sudah terpakai.
RaceEndAsk: Akhiri ronde ini sekarang untuk semua yang sedang bermain?
RaceEnded: Kamu sudah mengakhiri ronde ini.
RaceNotKept: Klasemen balapan itu tidak disimpan lagi.
RoundDealt: Ronde setelah ini sudah dimulai.
NotYourRace: Hanya {{.Name}} atau anggota dengan izin Kelola Pesan yang bisa mengakhiri balapan ini atau memulai ronde berikutnya.
AdviseJoinRace: Ikuti balapan saat ini dengan `/memory race`.
BadDuration: Berikan durasi dari `10s` sampai `10m`, seperti `90s` atau `3m`. Angka saja berarti detik.
ButtonPlay: Main
ButtonEndRace: Akhiri
ButtonConfirmEndRace: Ya, akhiri
ButtonKeepRacing: Lanjutkan balapan
ButtonNextRound: Ronde berikutnya
ButtonMyPlace: Posisiku
DescribeRace: Balapan satu channel, masing-masing di papan pribadi
DescribeDuration: Lama balapan, dari 10s sampai 10m. Bawaannya 3m

ButtonQuit: Berhenti
ButtonConfirmQuit: Ya, berhenti
ButtonKeepPlaying: Lanjut main
ButtonPlayAgain: Main lagi
ButtonPlayPrivately: Main pribadi
ButtonCardsAlone: Kartu saja
ButtonShowGrid: Tampilkan kisi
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
BusyGame: "{{.Name}} sedang bermain di sini."
BusyLobby: "{{.Name}} sedang membuka lobi di sini."
BusyLobbyUntil: Lobi ditutup {{.When}}.
GameEnded: Permainan itu sudah berakhir, atau bukan di channel ini.
NotYours: Kamu tidak bisa menghentikan permainan ini.
QuitAnother: Itu akan mengakhiri permainan lain ({{.Value}}), bukan yang baru kamu mainkan. Jika yakin, ketik `/memory quit` lagi.
ChallengePending: Belum ada permainan di sini. Sebuah tantangan menunggu diterima oleh {{.Name}}.
OnlyInvited: Hanya {{.Name}} yang bisa menerima tantangan ini.
NotRivals: Tanding ulang ini untuk dua pemain lain.
NobodySees: Server ini hanya menampilkan balasanku kepadamu, jadi tidak ada yang bisa bergabung. Mainlah sendiri atau melawan `computer`, atau minta admin menambahkanku ke server.
AdvisePick: Lanjutkan dengan `/memory pick`, atau temukan dengan `/memory board`.
AdviseJoin: Temukan dengan `/memory board`, lalu tekan Gabung.
AdviseQuit: Kamu bisa mengakhirinya dengan `/memory quit`.
AdviseForfeit: Kamu bisa menyerah dengan `/memory quit`.
AdviseWait: Anggota dengan izin Kelola Pesan bisa mengakhirinya, dan siapa pun juga bisa {{.When}} jika tidak ada yang melangkah.
AdviseStart: Mulai yang baru dengan `/memory start`.
AdviseCurrent: Temukan yang sedang berjalan dengan `/memory board`.
AdviseDaily: Temukan papan hari ini dengan `/memory daily`.
SavedByNewer: Versiku yang lebih baru menyimpan data yang diperlukan untuk ini, jadi aku tidak mengubahnya. Minta pengelolaku memperbarui versi.
DiscordRefused: Discord tidak mengizinkanku menampilkannya di sini, mungkin karena moderasi otomatis server.
DiscordMalformed: Discord tidak menerima balasanku. Itu kesalahanku, jadi tolong beri tahu pengelolaku.
FileRefused: Discord tidak mengizinkanku melampirkan file di sini. Coba lagi di tempat aku punya izin Lampirkan File.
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

HelpRules: "**Memory**: buka dua kartu tiap giliran. Sepasang bernilai satu poin. Yang tidak cocok ditutup lagi, jadi ingatlah!"
HelpStart: solo, versus, dek
HelpPick: "baris, kolom: `2,3`"
HelpDaily: sekali sehari
HelpRace: semua sekaligus
HelpPractice: pelajari dek
HelpPreferences: tampilan
HelpPrivacy: datamu
ButtonStart: Mulai permainan

DescribePrivate: "Papan yang hanya kamu lihat: solo, atau melawan komputer"
DescribePreferences: Lihat atau ubah tampilan permainan untukmu
DescribeDisplay: Kisi dengan tombol, kartu saja, atau kata-kata untuk pembaca layar
ChoiceBoard: "Papan: kisi dengan tombol"
ChoiceCards: "Kartu saja: tombol bergambar"
ChoiceWords: "Kata-kata: untuk pembaca layar"
ChoiceAsServer: Ikuti pilihan tiap server
DisplayIsBoard: Permainan pribadimu menampilkan kisi di atas tombol. Untuk kartu bergambar saja, pilih `display:cards`, dan untuk pembaca layar, `display:words`.
DisplayIsCards: Permainan pribadimu hanya menampilkan kartu. Untuk kisi, pilih `display:board`, dan untuk pembaca layar, `display:words`.
DisplayIsWords: Permainanmu disampaikan dengan kata-kata. Mainlah dengan santai lewat `/memory start private:true` atau `/memory daily`. Permainan yang sedang berjalan berubah pada perintah berikutnya yang kamu ketik, seperti `/memory board`.
PrivateAlone: Papan pribadi hanya terlihat olehmu, jadi orang lain tidak bisa ikut. Jangan isi `mode` dan `opponent`, atau jangan isi `private`.
BusyPrivate: Kamu punya permainan pribadi yang sedang berjalan di sini.
AdvisePrivate: Kamu bisa bermain sendiri di sini dengan `/memory start private:true`.
NobodySeesTyped: Server ini hanya menampilkan balasanku kepadamu, jadi gunakan tombol di papan.
LineQuitOneTry: Berhenti? Tidak bisa diulang.
LineFaceDown: "Masih tertutup:"
LinePairsLeft:
  other: Sisa {{.Count}} pasangan
WordsNewBoard: Papan baru dengan {{.Rows}} baris dan {{.Cols}} kolom, dihitung dari 0. Tekan kartu, atau ketik `/memory pick 2,3` untuk baris 2, kolom 3.
WordsYou: Kamu membuka {{.Cards}}.
WordsComputer: Komputer membuka {{.Cards}}.
WordsFaceAt: "{{.Face}} di {{.Card}}"
WordsAnd: "{{.First}} dan {{.Second}}"
WordsPair: Sepasang!
WordsYourTurn: Giliranmu.
WordsScore: Poinmu {{.Points}}, dan poin komputer {{.Number}}.
WordsFaceDown: "Masih tertutup: {{.List}}."
WordsRow: "baris {{.Number}}: {{.List}}"
WordsWholeRow: seluruh baris {{.Number}}

DeckUnknown: Tidak ada dek bernama {{.Name}} di sini. Pilih dari daftar.
DeckGone: Dek itu sudah dihapus atau diubah.
DeckGoneSince: Dek {{.Name}} sudah dihapus. Pilih kartu lain untuk permainan atau balapan baru.
DeckDamaged: Dek {{.Name}} yang tersimpan rusak. Pembuatnya bisa menambahkannya lagi.
DeckAndFaces: Pilih `deck` atau `faces`, jangan keduanya.
DeckTooSmall: Papan {{.Size}} memerlukan {{.Min}} pasangan tanpa sisi yang sama, dan dek ini hanya punya {{.Number}}.
DeckMissed: Sempat meleset
DeckNeverFound: Tidak ditemukan
DeckMore: … dan {{.Number}} lagi
DeckPairs:
  other: "{{.Count}} pasangan"
DeckAdded: "{{.Name}} ditambahkan: {{.Value}}, untuk papan hingga {{.Size}}. Mainkan dengan `/memory start` dan opsi `deck`."
DeckAddedOwn: "{{.Name}} ditambahkan: {{.Value}}, untuk papan hingga {{.Size}}. Pelajari dengan `/memory practice`, atau mainkan dengan `/memory start private:true` dan opsi `deck`."
DeckOwnInPublic: "{{.Name}} adalah dekmu sendiri, jadi di server hanya kamu yang boleh melihatnya. Gunakan `/memory start private:true` atau `/memory practice`."
DeckOfAnother: Dek itu milik pemain lain, jadi hanya dia yang bisa membagikannya.
DeckListTitleOwn: Dek milikmu ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Kamu belum punya dek sendiri. Buat dengan `/memory deck add`.
DeckTooManyOwn: Kamu bisa punya paling banyak {{.Max}} dek sendiri. Hapus satu dahulu.
DeckOwnFull: Semua dekmu bisa memuat total {{.Max}} MB. Hapus satu, atau gunakan file yang lebih kecil.
DeckReplaceAsk: Sudah ada dek bernama {{.Name}} ({{.Old}}). Ganti dengan yang ini ({{.New}})?
DeckReplaced: "{{.Name}} diganti. Sekarang berisi {{.Value}}."
DeckKept: "{{.Name}} dibiarkan seperti semula, dengan {{.Value}}."
DeckRemoveAsk: Hapus {{.Name}} ({{.Value}})? Permainan yang berjalan tetap berlanjut. Ini tidak bisa dibatalkan.
DeckRemoved: "{{.Name}} dihapus."
DeckExported: "Ini {{.Name}}: {{.Value}}."
DeckListTitle: Dek server ini ({{.Number}}/{{.Max}})
DeckListEmpty: Server ini belum punya dek sendiri. Buat dengan `/memory-admin deck add`.
DeckListBuiltIn: "Bawaan: {{.List}}"
DeckFirstPairs: Pasangan pertama, seperti yang kubaca
DeckLeftOut: Dilewati
DeckCheck: Disimpan, tetapi periksalah
DeckLine: "Baris {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: judul
DeckLineHeader: kepala kolom
DeckLineComment: komentar
DeckLineNoText: ada sisi tanpa teks
DeckLineLongFace: ada sisi yang lebih dari {{.Max}} karakter
DeckLineRepeated: pasangan yang sama sudah ada
DeckLineBadQuotes: tanda kutip tidak ditutup
DeckLineExtraCell: kelebihan satu pemisah
DeckLineOneFace: satu sisi, berpasangan dengan dirinya sendiri
DeckLineProse: bukan bagian dari daftar
DeckLineNoPartner: hanya satu sisi
DeckHiddenSheet: "Lembar tersembunyi: {{.Text}}"
DeckLessons: "Pelajaran ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Kolom yang dilewati: {{.List}}"
DeckLinesLeftOut: "Baris yang dilewati: {{.Number}}"
DeckMediaDropped: Gambar dan suara dibuang.
DeckSharedTitle: Pasangan dengan sisi yang sama
DeckShared: "Baris {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} tersimpan, berisi {{.Value}}."
DeckServerFull: Semua dek di satu server bisa memuat total {{.Max}} MB pasangan. Hapus satu dahulu.
DeckTooLarge: File paling besar {{.Max}} MB. Bagi file itu, atau ekspor tanpa media.
DeckUnpacksTooLarge: Setelah diekstrak, file itu melebihi {{.Max}} MB atau daya tampung dek. Sisakan sisi kartunya saja.
DeckOtherFormat: Aku bisa membaca teks, buku kerja .xlsx tanpa kata sandi, dan paket Anki. Simpan file itu sebagai .xlsx atau "CSV UTF-8".
DeckFileDamaged: File itu rusak atau terpotong. Simpan atau ekspor lagi.
DeckAsk: "{{.Name}} ({{.Value}}) belum disimpan. Sudah benar?"
DeckDoubtColumns: Sisi kartu mungkin ada di kolom lain.
DeckDoubtHeader: "Baris {{.Number}} bisa berupa kepala kolom atau pasangan: {{.Text}}"
DeckDoubtSeparator: "Baris {{.Number}} bisa dipisah dengan cara lain: {{.Text}}"
DeckDoubtLone: "Baris {{.Number}} hanya punya satu sisi: {{.Text}}"
DeckDoubtNumbers: "Angka di baris {{.Number}} mungkin bagian dari kartu: {{.Text}}"
DeckDoubtAlike: Setiap baris akan berpasangan dengan dirinya sendiri.
DeckDoubtLeftOut: "Banyak baris dilewati, misalnya baris {{.Number}}: {{.Text}}"
DeckFirstFace: "Sisi pertama: kolom {{.Value}}"
DeckSecondFace: "Sisi kedua: kolom {{.Value}}"
DeckSplitAt: Pisah di {{.Text}} seperti {{.Value}}
DeckSplitTab: Pisah di tab
DeckSplitSpace: Pisah di spasi
DeckSplitGap: Pisah di celah lebar
DeckSplitFirstComma: Pisah di koma pertama saja
DeckSplitLines: Sisi di baris berselang-seling
DeckSplitNone: Tiap baris jadi pasangannya sendiri
DeckLoneItself: "Sisi tunggal: pasangannya sendiri"
DeckLoneHeading: "Sisi tunggal: nama pelajaran"
DeckLoneContinues: "Sisi tunggal: ikut baris di atas"
DeckLoneSkipped: "Sisi tunggal: dilewati"
ButtonHeader: Kepala
ButtonNumbers: Angka
ButtonSave: Simpan
DeckNotStored: Tidak ada yang disimpan.
DeckBadName: Nama dek terdiri dari 1 sampai {{.Max}} karakter.
DeckNameTaken: Nama {{.Name}} dipakai dek bawaan. Pilih nama lain.
DeckNotOwn: "{{.Name}} adalah dek bawaan dan tidak bisa dihapus."
DeckTooMany: Server bisa punya paling banyak {{.Max}} dek. Hapus satu dahulu.
DeckNoRoom: Ruang yang disediakan pengelola bot untuk dek semacam ini sudah habis. Hapus satu dek, atau minta pengelola menaikkan `deck_storage`.
DeckLapsed: Unggahan itu sudah tidak tersedia. Unggahan kedaluwarsa setelah satu jam, atau saat dek berubah. Untuk memakainya, tambahkan lagi.
DeckTooManyPairs: Dek bisa berisi paling banyak {{.Max}} pasangan. Bagi menjadi beberapa dek.
DeckNotUnicode: Baris {{.Number}} bukan UTF-8. Simpan file sebagai "CSV UTF-8".
DeckBadHeader: Baris {{.Number}} di header Anki berisi nilai yang tidak kukenal.
DeckOneLine: Semua kartu ada dalam satu baris. Ekspor dengan baris baru di antara kartu.
DeckBadColumns: Isi `columns` dengan dua angka berbeda, seperti `1,3`.
DeckNoSuchColumn: Kolom {{.Number}} kosong.
DeckNoPairs: Aku tidak menemukan pasangan. Tulis satu di tiap baris, seperti `der Hund = dog`.
DeckNoDownload: Aku tidak bisa mengambil file itu dari Discord. Lampirkan lagi.
DeckFormTooLate: Aku terlambat membuka formulir. Coba lagi.
SettingSize: "Ukuran papan: {{.Value}}"
SettingDeck: "Dek: {{.Value}}"
SettingDeckGone: "{{.Name}} (dihapus, jadi memakai huruf)"
SettingSizeUnfilled: "{{.Size}}, karena pasangan di dek tidak cukup untuk {{.Value}}"
ButtonConfirmReplace: Ya, ganti
ButtonConfirmRemove: Ya, hapus
DeckFormTitle: Dek baru
DeckFormLabel: Satu pasangan di tiap baris
DeckFormHint: Taruh = di antara sisi, atau tempel dari spreadsheet. Baris seperti "# Bab 1" memulai pelajaran.
DescribeDeck: Main dengan dek kata atau gambar
DescribeDecks: Kartu milik server ini
DescribeDeckAdd: Buat dek dari file, atau tempel ke formulir
DescribeDeckList: Tampilkan daftar dek
DescribeDeckExport: Ambil dek sebagai file CSV
DescribeDeckRemove: Hapus dek
DescribeDeckName: Nama dek
DescribeDeckFile: Daftar, CSV, buku kerja Excel, atau ekspor dari Anki atau Quizlet
DescribeDeckColumns: Kolom yang berisi sisi kartu, seperti 1,3
DescribeDefaultSize: Ukuran yang dipakai jika tidak dipilih
DescribeDefaultDeck: Dek yang dipakai jika tidak dipilih, atau default

# Lessons
LessonUnknown: "{{.Name}} tidak punya pelajaran bernama {{.Lesson}}. Pilih dari daftar."
LessonsNone: "{{.Name}} tidak punya pelajaran, jadi kosongkan `lesson`."
LessonGone: Pelajaran itu di {{.Name}} sudah diganti namanya atau dihapus.
LessonNeedsDeck: "`lesson` adalah bagian dari dek, jadi pilih juga `deck`."
LessonTooSmall: Papan {{.Size}} memerlukan {{.Min}} pasangan tanpa sisi yang sama, dan pelajaran ini hanya punya {{.Number}}.
LessonNone: tanpa pelajaran
SettingLesson: "Pelajaran: {{.Value}}"
SettingLessonGone: "{{.Name}} (dihapus, jadi memakai seluruh dek)"

# Editing a deck
DeckEditHint: Ubah, tambah, atau hapus baris. Baris seperti "# Bab 1" memulai pelajaran.
DeckNotEditable: "{{.Name}} adalah dek bawaan dan tidak bisa diedit. Ekspor, lalu tambahkan versimu dengan nama lain."
DeckEditTooLong: "{{.Name}} terlalu panjang untuk formulir, yang memuat {{.Max}} karakter."
DeckEditByLesson: Isi `lesson` untuk mengeditnya satu per satu.
DeckEditByFile: Kamu juga bisa memakai `{{.Command}} export`, mengubah filenya, lalu memberikannya ke `{{.Command}} add` dengan nama yang sama. Kemajuan latihan tetap tersimpan.
DeckEditAsk: Simpan perubahan ini pada {{.Name}}?
DeckEditSame: Tidak ada yang berubah di {{.Name}}.
DeckEditLapsed: Suntingan itu tidak lagi menunggu. Buat lagi.
DeckEditOvertaken: "{{.Name}} diubah saat formulirmu terbuka, jadi tidak ada yang disimpan. Teksmu terlampir."
DeckEditAdded: Ditambahkan ({{.Number}})
DeckEditChanged: Diubah ({{.Number}})
DeckEditRemoved: Dihapus ({{.Number}})
DeckEditOrder: Hanya urutan pasangan yang berubah.
# Descriptions
DescribeOwnDecks: Kartu milikmu sendiri
DescribeDeckEdit: Ubah dek lewat formulir
DescribeLesson: Hanya pelajaran ini dari dek
DescribeDefaultLesson: Pelajaran dari dek itu, atau default untuk seluruhnya

# Practice
PracticeTitle: Latihan
LineOneEachSide: Tekan satu di tiap sisi.
LineNowRight: Kini pasangannya, di kanan.
LineNowLeft: Kini pasangannya, di kiri.
LineRight: Benar!
LineWrong: Tidak cocok. Coba lagi.
LineCleared: Papan selesai!
PracticeDue: "Perlu diulang: {{.Number}}"
PracticeNew: "Baru hari ini: {{.Number}}"
PracticeKnown: "Dikuasai: {{.Number}} dari {{.Max}}"
PracticeSeen: "Dilihat: {{.Number}}"
PracticeDone: Cukup untuk hari ini.
PracticeNextDue: Pasangan berikutnya perlu diulang {{.When}}.
PracticeWatched: Admin server ini bisa melihat kemajuanmu di dek ini.
PracticeEnded: Latihan itu sudah berakhir.
PracticeWhich: Pilih `deck` untuk dilatih, misalnya `flags`, atau buat sendiri dengan `/memory deck add`.
PracticeDeckGone: Dek {{.Name}} sudah dihapus, atau bukan milikmu. Pilih yang lain dengan `/memory practice`.
PracticeAlike: Tiap pasangan di {{.Name}} berisi dua sisi yang sama, jadi tidak ada yang bisa dipelajari. Mainkan dengan `/memory start`, atau pilih dek seperti `flags`.
ButtonStop: Berhenti
ButtonGoOn: Lanjutkan
ButtonMoreNew: Tambah pasangan baru
ButtonPractiseThese: Latih yang ini
WordsPracticeBoard: Tekan satu soal, lalu jawabannya. Ada satu jawaban lebih.
WordsRight: "Benar: {{.First}} berpasangan dengan {{.Second}}."
WordsWrong: "Salah: {{.First}} tidak berpasangan dengan {{.Second}}."
WordsChosePrompt: Kamu memilih {{.Face}}. Sekarang tekan jawabannya.
WordsChoseAnswer: Kamu memilih {{.Face}}. Sekarang tekan soalnya.
WordsPrompts: "Soal: {{.List}}."
WordsAnswers: "Jawaban: {{.List}}."
WordsPrompt: "Soal: {{.Face}}"
WordsAnswer: "Jawaban: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} adalah dek bawaan. Laporan hanya mencakup dek milik server ini."
ReportNone: Belum ada yang berlatih dengan dek ini. Anggota bisa berlatih dengan `/memory practice`.
ReportThisWeek: "Berlatih minggu ini: {{.Number}} dari {{.Max}}"
ReportMostMissed: Paling sering salah
ReportSpread: Anggota, menurut persentase yang dikuasai
# Descriptions
DescribePractice: Pelajari dek secara pribadi. Yang salah akan muncul lagi
DescribePracticeDeck: Dek yang dipelajari. Bawaannya dek terakhirmu
DescribeReport: Lihat kemajuan anggota dalam suatu dek

EventRound: Ronde {{.Number}} dari {{.Max}}
EventRoundOver: Ronde ini sudah selesai.
EventNextRound: "Ronde berikutnya: {{.When}}"
EventPodium: Klasemen akhir
EventTieBreak: Jika seri, peringkat di ronde terakhir yang menentukan.
EventScored: Posisi mendapat poin di `/memory leaderboard by:events`.
HintEvents: Posisi akhir di acara server ini bernilai 10, 8, 6, 5, 4, 3, 2, atau 1.
EventAdded: Acara sudah dijadwalkan.
EventRounds:
  other: "{{.Count}} ronde, masing-masing {{.Length}}"
EventZone: Ditampilkan dalam waktumu. Aku membaca `when` dalam zona server, `{{.Zone}}`, yang bisa diubah dengan `/memory-admin settings`.
EventsNone: Server ini belum punya acara. Tambahkan dengan `/memory-admin event add`.
EventRunning: Sedang berlangsung
EventRemoveAsk: "{{.Name}} sedang berlangsung. Akhiri untuk semua yang sedang bermain, lalu hapus?"
EventRemoved: Aku sudah menghapus {{.Name}}.
EventUnknown: Server ini tidak punya acara itu. `/memory-admin event list` menampilkan semuanya.
EventNameTaken: Sudah ada acara bernama {{.Name}}. Hapus dulu, atau pilih nama lain.
EventsFull: Satu server bisa punya paling banyak {{.Max}} acara. Hapus salah satunya dulu.
EventBadName: Nama acara harus 1 sampai {{.Max}} karakter.
EventBadRounds: Berikan `rounds` dari 1 sampai {{.Max}}.
EventBadDuration: Berikan durasi dari `10s` sampai `7d`, seperti `3m`, `2h`, atau `5d`. Angka saja berarti detik.
EventOverlaps: Itu memakan `{{.Length}}` termasuk jeda, dan akan menabrak jadwal berikutnya. Pilih `duration` lebih singkat, `rounds` lebih sedikit, atau `every` lebih panjang.
EventRoleEveryone: Aku tidak pernah menyebut semua orang. Pilih role untuk mereka yang ingin dikabari.
EventRoleNotYours: "{{.Role}} tidak bisa disebut, dan kamu tidak punya izin **Sebut Semua Orang** di sana. Di Pengaturan Server, bagian Role, izinkan siapa saja menyebutnya."
EventRoleNotMine: "{{.Role}} tidak bisa disebut, dan aku tidak punya izin **Sebut Semua Orang** di {{.Channel}}. Beri aku izin itu, atau izinkan siapa saja menyebut role itu."
EventPaused: "Dijeda: {{.Number}} kali terakhir tidak ada pemain."
EventMissed: "Terakhir dilewati: aku terlambat lebih dari satu jam."
EventChannelGone: "Terakhir tidak dikirim: channel dihapus."
EventForbidden: "Terakhir tidak dikirim: aku tidak boleh melihat atau mengirim di sana."
EventThreadLocked: "Terakhir tidak dikirim: thread-nya dikunci."
EventRefused: "Terakhir tidak dikirim: Discord menolaknya, mungkin karena namanya."
EventBarred: "Terakhir tidak dikirim: `/memory-admin channels` melarang channel itu."
EventNoDeck: "Terakhir tidak dikirim: dek atau pelajarannya hilang atau terlalu kecil."
ButtonResumeEvent: Lanjutkan {{.Name}}
WhenUnread: Aku tidak paham “{{.Word}}”. Coba `Jumat jam 7 malam` atau `15 Januari 19.00`.
WhenDayOrMonth: Di `{{.Date}}`, kedua angka bisa berarti bulan. Sebut bulannya, seperti `15 Januari`.
WhenMorningOrEvening: Itu bisa `{{.Morning}}` atau `{{.Evening}}`. Tulis salah satunya.
WhenNoDate: Tanggal itu tidak ada. Tulis seperti `15 Januari 2027`.
WhenNoTime: Tambahkan jamnya, seperti `19.00`.
WhenBadTime: Jam itu tidak ada. Tulis seperti `19.00`.
WhenPast: Waktu itu sudah lewat di zona waktu server.
WhenTooFar: Itu lebih dari dua tahun lagi.
WhenOtherWeekday: "`{{.Date}}` adalah hari {{.Weekday}}. Perbaiki tanggal atau harinya."
WhenOtherRepeat: "`when` dan `every` tidak cocok soal pengulangannya."
WhenWhichRepeat: Seberapa sering ini diulang? Pilih di `every`.
WhenMonthlyWeekday: Acara bulanan mengikuti tanggal, bukan hari. Berikan tanggal, seperti `15 Januari 19.00`.
WordsWeekdays: Senin/malam Selasa, Selasa/malam Rabu, Rabu/malam Kamis, Kamis/malam Jumat/malam Jum'at, Jumat/Jum'at/malam Sabtu, Sabtu/malam Minggu/malam Ahad, Minggu/Ahad/malam Senin
WordsMonths: Januari, Februari, Maret, April, Mei, Juni, Juli, Agustus/agt/ags, September, Oktober, November, Desember
WordsToday: hari ini
WordsTomorrow: besok/esok/bsk
WordsNow: sekarang
WordsNext: mendatang
WordsMorning: pagi/subuh/dini hari
WordsAfternoon: sore/petang
WordsNight: malam/mlm
WordsTonight: malam ini/nanti malam
WordsEach: setiap/tiap
WordsDaily: harian
WordsWeekly: mingguan/setiap pekan/tiap pekan
WordsMonthly: bulanan/setiap bulan/tiap bulan
WordsFiller: jam/pukul/pkl/pada/hari/tanggal/tgl/ini/nanti/mulai/siang
DescribeEvent: Malam permainan dan PR yang berjalan sendiri
DescribeEventAdd: Minta aku mengirim balapan pada waktu tertentu
DescribeEventList: Lihat acara server ini
DescribeEventRemove: Hapus acara
DescribeEventName: Nama acara
DescribeEventChannel: Tempat mengirimnya
DescribeEventWhen: Dalam zona waktu server, seperti 19.00, Jumat jam 7 malam, 15 Januari 19.00
DescribeEventEvery: Seberapa sering diulang. Bawaannya tidak
DescribeEventRounds: Jumlah ronde berturut-turut. Bawaannya 1
DescribeEventDuration: Lama tiap ronde, dari 10s sampai 7d. Bawaannya 3m
DescribeEventRole: Role yang disebut saat mulai
ChoiceEvents: Acara
ChoiceEveryDay: Setiap hari
ChoiceEveryWeek: Setiap minggu
ChoiceEveryMonth: Setiap bulan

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
StatsNone: Belum ada permainan di sini.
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

HintLeague: Setiap `/memory daily` yang selesai sebelum tengah malam bernilai 10 poin jika sesuai par, berkurang satu untuk tiap giliran lebih, dan paling sedikit 1. Jika seri, waktu tercepat menang.
HintDailyBoard: Giliran di atas par dalam `/memory daily`. Jika seri, waktu tercepat menang.
LeaderboardWasEmpty: Tidak ada siapa pun di papan peringkat ini.
LeaderboardWasAbsent: "{{.Name}} tidak ada di papan peringkat ini."
NoSuchPeriod: Papan peringkat itu tidak punya `period` tersebut. Minggu dan bulan untuk poin, liga, dan acara, sedangkan kemarin untuk papan harian.
LeagueEarned: "Liga: +{{.Number}}"
LeagueMeans: "Liga menjumlahkan papan harian: 10 poin jika sesuai par, berkurang 1 untuk tiap giliran lebih."
LeagueLate: Selesai setelah tengah malam, jadi tidak mendapat poin liga.
PeriodToday: Hari ini
StatsTitles: "Gelar liga: mingguan {{.Weeks}}, bulanan {{.Months}}"
ChoiceLeague: Liga
ChoiceDailyBoard: Papan harian
ChoiceLastMonth: Bulan lalu
ChoiceLastWeek: Minggu lalu
ChoiceYesterday: Kemarin

Excluded: "{{.Name}} dikecualikan dari papan peringkat, podium balapan, dan rekap server ini. Ia masih bisa bermain, dan skornya tetap disimpan. Untuk mengembalikannya, gunakan perintah ini dengan `undo:true`."
ExclusionUndone: "{{.Name}} tidak lagi dikecualikan, dan skornya dihitung kembali."
NotExcluded: "{{.Name}} tidak dikecualikan di sini, jadi tidak ada yang berubah."
ScoresExported: Ini skor server ini, satu baris untuk tiap pemain.
ScoresTooLarge: Skor server ini terlalu besar untuk dilampirkan. Minta pengelola bot menjalankan `{{.Command}}`.
UsageTitle: Penggunaan dari {{.From}} sampai {{.To}}
UsageNone: Tidak ada permainan yang berakhir di sini selama waktu itu.
UsageTotals: "Permainan: {{.Games}} · Pemain terbanyak dalam sehari: {{.Number}}"
UsageToday: "Permainan hari ini: {{.Games}} · Pemain hari ini: {{.Number}}"
UsageLegend: 🟦 Permainan (batang) · 🟡 Pemain (garis)
UsageAxis: Di bagian bawah adalah tanggal, berakhir pada hari ini.
UsageWeek: Tiap hari dalam seminggu sejak {{.From}}
UsageGames: "Permainan: {{.List}}"
UsagePlayers: "Pemain: {{.List}}"
UsageAltText: "Grafik permainan dan pemain per hari. Permainan tiap minggu, dari yang terlama: {{.List}}. Pemain terbanyak dalam sehari tiap minggu: {{.PlayerList}}."
DescribeExclude: Kecualikan pemain dari papan peringkat server ini
DescribeExcludePlayer: Siapa yang dikecualikan
DescribeExcludeUndo: Kembalikan pemain beserta skornya
DescribeExport: Ambil skor server ini sebagai file CSV
DescribeUsage: Lihat pemain dan permainan per hari selama delapan minggu terakhir

RecapTitle: "Terbaik kemarin: Memory harian #{{.Day}}"
RecapOverPar: "Giliran di atas par: {{.Value}}"
RecapStreak:
  other: "Rentetan server: {{.Count}} hari"
RecapWeekChampion: Juara minggu lalu
RecapWeekChampions: Para juara minggu lalu
RecapMonthChampion: Juara bulan lalu
RecapMonthChampions: Para juara bulan lalu
RecapEvents: Acara kemarin
ButtonPlayToday: Mainkan papan hari ini
RecapTurnedOn: Rekap aktif. Aku mengirimnya di {{.Channel}} setelah setiap hari ketika ada yang menyelesaikan papan harian atau memenangkan acara. Hari ini berakhir {{.When}}.
RecapRoleChosen: "{{.Role}} diberikan kepada juara minggu lalu, dan berpindah setiap Senin."
RecapRoleDropped: Kamu tidak mengisi `role`, jadi {{.Role}} kutarik dan tidak kuberikan lagi.
RecapTurnedOff: Rekap nonaktif, dan role yang pernah kuberikan kutarik kembali.
RecapHowTo: Isi `channel` untuk mengaktifkannya, dan `role` untuk juara mingguan. `off` menonaktifkannya.
RecapOffAlone: Pilih `off`, atau `channel` dan `role`, jangan keduanya.
RecapNeedsChannel: Isi juga `channel` untuk rekap.
RecapUnchanged: Tidak ada yang berubah.
RecapNotText: Aku tidak bisa mengirim di {{.Channel}}, karena itu kategori atau forum. Pilih channel teks.
RecapBotAbsent: "Aku bukan anggota server ini, jadi tidak bisa mengirim pesan atau memberi role. Tambahkan aku, lalu coba lagi: {{.Link}}"
RecapNotInThread: "{{.Channel}} adalah thread pribadi yang tidak kuikuti. Sebut aku di sana untuk menambahkanku, atau beri aku izin **Kelola Thread**."
RecapLacks: Aku tidak punya izin **{{.Permission}}** di {{.Channel}}.
RecapGrantInChannel: Izinkan untukku di pengaturan channel, pada bagian Izin.
PermissionView: Lihat Channel
PermissionSend: Kirim Pesan
PermissionSendInThreads: Kirim Pesan di Thread
RecapLacksRoles: Aku tidak punya izin **Kelola Role**. Di Pengaturan Server, bagian Role, izinkan untuk role-ku, atau beri aku role yang memilikinya.
RecapRoleAboveMe: "{{.Role}} tidak berada di bawah role tertinggiku. Di Pengaturan Server, bagian Role, seret ke bawah role-ku, atau beri aku role yang lebih tinggi."
RecapYouLackRoles: Untuk memilih `role`, kamu perlu izin Kelola Role.
RecapRoleAboveYou: "{{.Role}} tidak berada di bawah role tertinggimu, jadi kamu tidak bisa memintaku memberikannya."
RecapRoleEveryone: Semua orang sudah punya role itu. Buat role baru untuk juara.
RecapRoleManaged: "{{.Role}} dikelola oleh integrasi, jadi tidak bisa diberikan. Buat role baru untuk juara."
RecapRolePowerful: "{{.Role}} punya wewenang mengelola atau memoderasi, yang tidak boleh dibagikan oleh permainan. Buat role baru tanpa izin."
RecapRolesUnread: Discord tidak mengirim daftar role server. Coba lagi sebentar lagi.
SettingRecap: "Rekap: {{.Value}}"
SettingRecapRole: "Role juara: {{.Value}}"
RecapIsOff: nonaktif
RecapChannelGone: "Berhenti: channel dihapus."
RecapChannelForbidden: "Berhenti: aku perlu Lihat Channel dan Kirim Pesan di sana."
RecapThreadForbidden: "Berhenti: aku perlu Lihat Channel dan Kirim Pesan di Thread, serta undangan jika thread-nya pribadi."
RecapThreadLocked: "Berhenti: thread-nya dikunci."
RecapPostRefused: Discord menolak kiriman terakhir, mungkin karena sebuah nama.
RecapDamaged: "Berhenti: pengaturannya rusak."
RecapRoleGone: "Berhenti: role dihapus."
RecapRoleForbidden: "Berhenti: aku perlu Kelola Role, dan role di atasnya."
RecapRoleGrew: "Berhenti: role kini bisa mengelola atau memoderasi."
RecapTwoFactor: "Berhenti: server ini mewajibkan 2FA, jadi pemilik bot harus mengaktifkannya di akun Discord-nya."
RecapChampionAway: "{{.Name}} sudah keluar dari server, dan mendapat role jika kembali minggu ini."
RecapRoleNotBack: Aku tidak bisa menarik {{.Role}} dari {{.Name}}.
RecapRetries: Aku mencoba lagi tiap hari, atau langsung jika kamu menjalankan `/memory-admin recap` lagi.
RecapResume: Perbaiki, lalu jalankan `/memory-admin recap` lagi.
DescribeRecap: Umumkan yang terbaik tiap hari dan juara tiap minggu
DescribeRecapChannel: Tempat mengirim rekap
DescribeRecapRole: Role untuk juara mingguan
DescribeRecapOff: Nonaktifkan rekap

PrivacyNotice: |-
  **Yang kusimpan tentangmu**
  ID Discord dan nama terakhirmu; poin, hasil, rating, rentetan, dan gelarmu di tiap server dan di pesan langsung; preferensi, dek milikmu, dan kemajuan latihanmu; permainan dan balapan yang kamu ikuti; role juara yang kuberikan; serta siapa yang terakhir kamu tantang atau lawan. Aku tidak pernah membaca pesanmu. Admin server bisa mengekspor skor servernya dan melihat kemajuanmu di dek server itu.
  **Ekspor** mengirim semua ini sebagai file. **Hapus** menghapusnya, mengeluarkanmu dari semua papan peringkat dan permainan yang berjalan, serta menarik role itu. Jika sebuah server mengecualikanmu, hanya ID-mu yang tetap disimpan. Selama satu atau dua hari aku menyimpan hash berkunci, agar menghapus tidak memberi kesempatan kedua. Pesan yang sudah terkirim tetap ada di Discord, dan cadangan pengelola menyimpan datamu sampai diganti.
Exported: Ini data yang aku simpan tentangmu.
DeleteAsk: Hapus poin, rating, dan rentetanmu di semua server, dek milikmu, serta kemajuan latihanmu, dan keluar dari permainanmu yang sedang berlangsung? Tindakan ini tidak bisa dibatalkan.
Deleted: Datamu sudah dihapus. Jika bermain lagi, kamu mulai dari awal.
Cancelled: Dibatalkan. Tidak ada yang berubah.
AnsweredTooSoon: Terlalu cepat, jadi tidak ada yang berubah. Tekan lagi jika kamu yakin.

ServerOnly: Perintah ini hanya bisa digunakan di server.
NotAdmin: Ini memerlukan izin Kelola Server.
SettingsTitle: Pengaturan server ini
SettingsSaved: Tersimpan.
SettingsDamaged: Pengaturan yang tersimpan rusak, jadi ini pengaturan bawaannya.
SettingDelay: "Durasi kartu terbuka: {{.Value}}"
SettingTimezone: "Zona waktu: {{.Value}}"
SettingDate: "Tanggal hari ini di sini: {{.Value}}"
SettingDateMoved: Zona waktu baru memajukan tanggal, jadi papan harian baru sudah dimulai.
SettingLanguage: "Bahasa: {{.Value}}"
SettingDisplay: "Tampilan: {{.Value}}"
SettingChannels: "Channel: {{.Value}}"
AsDefault: "{{.Value}} (bawaan)"
AnyChannel: semua
BadDelay: Masukkan durasi dari `100ms` sampai `1m`, misalnya `3s` atau `2.5`, atau `default`.
BadTimezone: Aku tidak mengenali zona waktu itu. Pilih salah satu dari daftar, misalnya `Europe/Berlin`.
TooManyChannels: Permainan bisa dibatasi ke paling banyak {{.Max}} channel. Hapus salah satunya dulu.
ChannelNotListed: Channel itu tidak ada di daftar. Gunakan `add` untuk membatasi permainan ke channel pilihanmu.
ChannelIsCategory: Itu kategori, dan tidak bisa dipakai bermain. Tambahkan channel di dalamnya satu per satu.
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
DescribeServerDisplay: Tampilan permainan publik, dan permainan anggota yang belum memilih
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
