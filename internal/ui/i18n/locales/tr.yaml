# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Türkçe

LineSecondCard: Şimdi ikinci kartı seç.
LineMatch: Kartlar eşleşti! Bir puan kazandın!
LinePoints: "Şu anki puanın: {{.Points}}"
LineMiss: Kartlar eşleşmedi! Tekrar dene!
LineTimedOut: "{{.Name}} süreyi aştı."
LineLeft: "{{.Name}} oyundan ayrıldı."
LineTurn: "Hamle sırası: {{.Name}}"
TurnCount: "Hamle: {{.Turns}}"
MorePlayers: +{{.Number}} kişi daha
ComputerName: Bilgisayar ({{.Level}})
Someone: Biri
MenuRows: "{{.Min}}–{{.Max}} arası satırlardaki kartlar"

AllFound:
  one: Tüm çiftler {{.Count}} hamlede bulundu!
  other: Tüm çiftler {{.Count}} hamlede bulundu!
AllFoundPar:
  one: Tüm çiftler {{.Count}} hamlede bulundu, par {{.Par}}.
  other: Tüm çiftler {{.Count}} hamlede bulundu, par {{.Par}}.
Flawless: Hiç hata yok, yani her ıska şanssızlıktı. Kusursuz bir hafıza da daha iyisini yapamazdı.
Stalled: Uzun süredir yeni bir kart açılmadı, bu yüzden sonucu puanlar belirliyor.
Wins: "{{.Name}} kazandı!"
Draw: Berabere!
Ratings: "Dereceler: {{.List}}"
QuitBy: "{{.Name}} oyunu bitirdi."
TotalPoints: "Toplam puanın: {{.Points}}"
Goodbye: Görüşmek üzere!
GameOver: Oyun bitti.
Abandoned: Bu oyun yarım kaldı.

Lobby: "{{.Name}} oyuncu arıyor. Lobi {{.When}} kapanıyor."
LobbyPlayers: "Oyuncular ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} sana Hafıza Oyunu'nda meydan okuyor! Meydan okumanın süresi {{.When}} doluyor."
Declined: "{{.Name}} meydan okumayı reddetti."
Withdrawn: Oyun iptal edildi.
Lapsed: Oyun zamanında başlamadığı için iptal edildi.

DailyTitle: "Günlük Hafıza Oyunu #{{.Day}}"
DailyResult:
  one: "{{.Count}} hamle, par {{.Par}}"
  other: "{{.Count}} hamle, par {{.Par}}"
Streak:
  one: "Seri: {{.Count}} gün"
  other: "Seri: {{.Count}} gün"
DailyKey: 🟩 çift · ⬜ şanssızlık · 🟥 hata
DailyDone: Yeni tahta için yarın yine gel.

ButtonQuit: Çık
ButtonConfirmQuit: Evet, çık
ButtonKeepPlaying: Oynamaya devam et
ButtonPlayAgain: Tekrar oyna
ButtonJoin: Katıl
ButtonLeave: Ayrıl
ButtonBegin: Başlat
ButtonAccept: Kabul et
ButtonDecline: Reddet
ButtonShare: Paylaş
ButtonPrevious: Önceki
ButtonNext: Sonraki
ButtonExport: Dışa aktar
ButtonDelete: Sil
ButtonConfirmDelete: Evet, verilerimi sil
ButtonConfirmReset: Evet, sıfırla
ButtonCancel: İptal

NoGame: Bu kanalda oyun yok. `/memory start` ile bir oyun başlat.
WrongChannel: "Bu sunucuda Hafıza Oyunu şurada oynanıyor: {{.List}}"
NotBegun: Oyun henüz başlamadı.
AlreadyBegun: Oyun zaten başladı.
NotYourTurn: Hamle sırası sende değil. {{.Name}} oynayana kadar bekle.
ComputersTurn: Hamle sırası sende değil. Bilgisayar oynayana kadar bekle.
NotPlaying: Bu oyunun oyuncularından biri değilsin.
Revealing: Herkesin bu iki kartı görebilmesi için biraz bekle.
FirstCardUp: "{{.Card}} konumundaki kart zaten açık, bu yüzden yalnızca bir kart daha seç."
SameCard: Aynı kartı iki kez seçtin. Farklı bir ikinci kart seç.
Matched: "{{.Card}} konumundaki kart zaten eşleşti. Kapalı bir kart seç."
AlreadySeated: Bu oyuna zaten katıldın.
LobbyFull: Bu oyun dolu.
NotYoursToBegin: Bu oyunu yalnızca {{.Name}} başlatabilir.
TooFewPlayers: İkinci bir oyuncunun katılmasını bekle.
AlreadyShared: Bu sonucu az önce burada paylaştın.
Unreadable: Bunun hangi kart olduğunu anlayamadım. Önce satırı, sonra sütunu yaz, örneğin `2,3`.
Incomplete: Bir kart için hem satır hem de sütun gerekir, örneğin `2,3`.
Lettered: Satırlar ve sütunlar harfle değil, sayıyla belirtilir. Önce satırı, sonra sütunu yaz, örneğin `2,3`.
TooManyCards: Bir hamlede yalnızca iki kart açılır, örneğin `2,3 1,3`.
OffBoard: Orası tahtanın dışında. Satırlar 0 ile {{.Rows}}, sütunlar 0 ile {{.Cols}} arasındadır, örneğin `2,3`.
OpponentAndComputer: Ya `opponent` ya da `computer` seç, ikisi birden olmaz.
ModeAndRival: "`opponent` ya da `computer` ile oynanan oyun `versus` modundadır, bu yüzden `{{.Mode}}` olamaz. `mode` seçeneğini kullanma."
OpponentIsYou: Kendine meydan okuyamazsın. `mode:solo` seçeneğini dene.
OpponentIsBot: Bir bota meydan okuyamazsın. Bana karşı oynamak için `computer` seçeneğini kullan.
NobodyHere: Bu direkt mesajda oyuna başka kimse katılamaz. `computer` seçeneğini dene ya da bir sunucuda veya grupta oyna.
TooFewFaces: "`{{.Faces}}` setinde {{.Size}} boyutunda bir tahtaya yetecek kadar farklı kart yüzü yok. Daha küçük bir tahta ya da başka kart yüzleri seç."
BadOption: "`{{.Option}}` için böyle bir değer tanımıyorum. Listeden birini seç."
TooFast: Çok hızlı gidiyorsun. Biraz bekleyip tekrar dene.
Busy: Şu anda burada çok yoğunum. Hiçbir şey değişmedi, birazdan tekrar dene.
NotSaved: Şu anda kayıtlarıma ulaşamıyorum, bu yüzden işlem gerçekleşmedi. Birazdan tekrar dene.
Trouble: Benim tarafımda bir şeyler ters gitti. Tekrar dene.
Unknown: Bu komutu ya da düğmeyi tanımıyorum. `/memory help` komutuna göz at.


LeaderboardTitle: Liderlik tablosu
LeaderboardEmpty: Bu liderlik tablosunda henüz kimse yok.
LeaderboardAbsent: "{{.Name}} henüz bu liderlik tablosunda değil."
LeaderboardPlayers:
  one: "{{.Count}} oyuncu"
  other: "{{.Count}} oyuncu"
HintPoints: Her çift bir puandır. `/memory start` ile bir oyun başlat.
HintRating: Dereceler, insanlar arasındaki oyunlarla belirlenir. `/memory start` komutunu `mode:versus` ya da `opponent` ile kullan.
HintPar:
  one: Son `mode:solo` oyunlarında par üstü ortalama hamle sayısı. Sıralamaya girmek için {{.Count}} oyun gerekir.
  other: Son `mode:solo` oyunlarında par üstü ortalama hamle sayısı. Sıralamaya girmek için {{.Count}} oyun gerekir.
HintStreak: "`/memory daily` oyununun art arda tamamlandığı gün sayısı."
ScorePoints:
  one: "{{.Count}} puan"
  other: "{{.Count}} puan"
ScoreDays:
  one: "{{.Count}} gün"
  other: "{{.Count}} gün"
NoSize: "`size` yalnızca puana ve par değerine göre liderlik tablolarında geçerlidir."

StatsTitle: "İstatistikler: {{.Name}}"
OwnStatsOnly: Direkt mesajda yalnızca kendi istatistiklerini görebilirsin.
StatsTotals: "Oyun: {{.Games}} · Puan: {{.Points}} · Galibiyet: {{.Wins}}"
StatsRating: "Derece: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Derece: henüz yok"
StatsTally: "{{.Wins}} galibiyet, {{.Draws}} beraberlik, {{.Losses}} yenilgi"
StatsDaily: "En uzun seri: {{.Best}} · Günlük tahta: {{.Number}}"
StatsSolo: Solo, par üstü hamle sayısı
StatsSize: "{{.Size}}: en iyi {{.Best}}, ortalama {{.Mean}}, tamamlanan {{.Finished}}, yarım kalan {{.Abandoned}}"
StatsComputer: Bilgisayara karşı
StatsRecent: Son solo oyunlar, par üstü hamle sayısı, eskiden yeniye

Exported: İşte hakkında sakladıklarım.
DeleteAsk: Tüm sunuculardaki puanlarını, derecelerini ve serini silip süren oyunlarından ayrılmak istiyor musun? Bu işlem geri alınamaz.
Deleted: Verilerin silindi. Tekrar oynarsan sıfırdan başlarsın.
Cancelled: İptal edildi. Hiçbir şey değişmedi.

ServerOnly: Bu komut yalnızca sunucularda çalışır.
NotAdmin: Bunun için Sunucuyu Yönet izni gerekir.
SettingsTitle: Bu sunucunun ayarları
SettingsSaved: Kaydedildi.
SettingsDamaged: Kayıtlı ayarlar bozulmuş, bu yüzden bunlar varsayılan ayarlar.
SettingDelay: "Açık kalma süresi: {{.Value}}"
SettingTimezone: "Saat dilimi: {{.Value}}"
SettingLanguage: "Dil: {{.Value}}"
SettingChannels: "Kanallar: {{.Value}}"
AsDefault: "{{.Value}} (varsayılan)"
AnyChannel: tümü
BadDelay: "`100ms` ile `1m` arasında bir süre (örneğin `3s` veya `2.5`) ya da `default` yaz."
BadTimezone: Bu saat dilimini tanımıyorum. Listeden birini seç, örneğin `Europe/Berlin`.
TooManyChannels: Oyunlar en fazla {{.Max}} kanalla sınırlanabilir. Önce birini kaldır.
ChannelNotListed: Bu kanal listede yok. Oyunları seçtiğin kanallarla sınırlamak için `add` kullan.
ResetAskAll: Bu sunucudaki **herkesin** puanları, dereceleri ve serileri sıfırlansın mı? Bu işlem geri alınamaz.
ResetAskPlayer: "{{.Name}} adlı oyuncunun bu sunucudaki puanları, derecesi ve serisi sıfırlansın mı? Bu işlem geri alınamaz."
ResetDoneAll: Liderlik tabloları sıfırlandı.
ResetDonePlayer: Bu oyuncunun skorları sıfırlandı.

DescribeMemory: Kartlarla Hafıza Oyunu oyna
DescribeStart: Bu kanalda bir oyun başlat
DescribeSize: Tahtanın satır ve sütun sayısı
DescribeStyle: Bulunan çifte ne olacağı
DescribeFaces: Kartların üzerinde ne olacağı
DescribeMode: Kimlerin oynayabileceği
DescribeOpponent: Meydan okuyacağın üye
DescribeComputer: Bilgisayara karşı oyna
DescribePick: Bir ya da iki kart aç
DescribeCard: Satır ve sütun (örneğin 2,3) ya da iki kart (örneğin 2,3 1,3)
DescribeQuit: Oyunu bitir ya da oyundan ayrıl
DescribeBoard: Tahtayı kanalın en altına taşı
DescribeDaily: Günün tahtasını kimse görmeden oyna
DescribeLeaderboard: Kimin en iyi olduğunu gör
DescribeBy: Sıralama ölçütü
DescribePeriod: Hesaba katılacak dönem
DescribeStats: Bir oyuncunun istatistiklerini gör
DescribePlayer: İstatistikleri gösterilecek oyuncu
DescribePrivacy: Verilerini gör, dışa aktar ya da sil
DescribeHelp: Nasıl oynanır
DescribeAdmin: Hafıza Oyunu'nu bu sunucu için ayarla
DescribeSettings: Ayarları göster ya da değiştir
DescribeDelay: Eşleşmeyen kartların açık kalma süresi, örneğin 3s, ya da default
DescribeTimezone: Gün, hafta ve ay başlangıçlarını belirleyen saat dilimi
DescribeLanguage: Herkese açık mesajların dili
DescribeChannels: Oyunları seçilen kanallar ve alt başlıklarıyla sınırla
DescribeAdd: Bu kanalda oyunlara izin ver
DescribeRemove: Bu kanalı listeden çıkar
DescribeClear: Oyunlara yeniden tüm kanallarda izin ver
DescribeReset: Liderlik tablolarını sıfırla
DescribeResetPlayer: Yalnızca bu oyuncunun skorlarını sıfırla

ChoiceSize:
  one: "{{.Size}} ({{.Count}} çift)"
  other: "{{.Size}} ({{.Count}} çift)"
ChoiceClassic: "Klasik: çiftler açık kalır"
ChoiceVanish: "Kaybolan: çiftler tahtadan kalkar"
ChoiceLetters: Harfler
ChoiceDigits: Rakamlar
ChoiceSymbols: Semboller
ChoiceEmoji: Emojiler
ChoiceOpen: "Açık: kanaldaki herkes"
ChoiceSolo: "Solo: yalnızca sen, par değerine karşı"
ChoiceVersus: "Karşılıklı: 2 ila 6 oyuncu sırayla oynar"
ChoiceEasy: Kolay
ChoiceMedium: Orta
ChoiceHard: Zor
ChoicePerfect: Kusursuz
ChoicePoints: Puan
ChoiceRating: Derece
ChoicePar: Par
ChoiceStreak: Seri
ChoiceAllTime: Tüm zamanlar
ChoiceMonth: Bu ay
ChoiceWeek: Bu hafta
ChoiceAuto: Sunucunun kendi dili
