# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Türkçe

# The board
LinePressOrType: Bir karta bas ya da şunu yaz
LineChooseOrType: Aşağıdan kart seç ya da yaz
LineHowToType: "`/memory pick 2,3` (satır, sütun)"
LineDeadline: Hamle {{.When}} bitiyor.
LineFound: "{{.Name}} bir çift buldu!"
LineMissed: Eşleşmedi.
LineDropped: "{{.Name}} elendi."
LineQuitAsk: "{{.Name}}, çıkıyor musun?"
ModeOpen: Açık oyun
ModeSolo: Tek kişilik oyun
ModeVersus: Karşılaşma
ModeDaily: Günün tahtası
Computer: Bilgisayar
LineSecondCard: Şimdi ikinci kartı seç.
LinePickCard: Bir kart seç.
LineTimed: Süre ilk kartınla başlar.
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

# The end of a game
AllFound:
  one: Tüm çiftler {{.Count}} hamlede bulundu!
  other: Tüm çiftler {{.Count}} hamlede bulundu!
Turns:
  one: "{{.Count}} hamle"
  other: "{{.Count}} hamle"
AtPar: Par! Hiçbir şey unutulmadı.
OverPar:
  one: Parın ({{.Par}}) {{.Count}} hamle üstünde
  other: Parın ({{.Par}}) {{.Count}} hamle üstünde
ParMeans: "Par: kusursuz hafızayla gereken hamle."
MarksKey: 🟩 çift · ⬜ şanssızlık
MarksKeySlip: "🟥 hata: unutulan kart"
LastPair: "Son çift: {{.Text}}"
SlipsAndLuck: "Hatalar (unutulan kart ya da süre bitti): {{.Slips}} · Şanssızlık (iki yeni kart): {{.Unlucky}}"
Forfeited: Diğer herkes oyundan ayrıldı.
NoContest: Hiçbir oyuncu kart açmadı, bu yüzden bu oyun sayılmıyor.
RatingsUnmoved: Aynı oyuncuya karşı bir gün içindeki oyunlar gitgide daha az sayılır, üçten sonra hiç sayılmaz.
Stalled: Uzun süredir yeni bir kart açılmadı, bu yüzden sonucu puanlar belirliyor.
Wins: "{{.Name}} kazandı!"
Draw: Berabere!
Ratings: "Dereceler: {{.List}}"
QuitBy: "{{.Name}} oyunu bitirdi."
TotalPoints: "Toplam puanın: {{.Points}}"
Goodbye: Görüşmek üzere!
GameOver: Oyun bitti.
Abandoned: Bu oyun yarım kaldı.

# Lobbies and challenges
Lobby: "{{.Name}} oyuncu arıyor. Lobi {{.When}} kapanıyor."
LobbyPlayers: "Oyuncular ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} sana Hafıza Oyunu'nda meydan okuyor! Meydan okumanın süresi {{.When}} doluyor."
Declined: "{{.Name}} meydan okumayı reddetti."
Withdrawn: Oyun iptal edildi.
Lapsed: Oyun zamanında başlamadığı için iptal edildi.

# The daily board
DailyTitle: "Günlük Hafıza Oyunu #{{.Day}}"
Streak:
  one: "Seri: {{.Count}} gün"
  other: "Seri: {{.Count}} gün"
DailyDone: Yarın yeni bir tahta geliyor.
DailyNextReady: Yeni bir gün başladı; sıradaki tahtayı `/memory daily` ile bul.
DailyWaits: Bu tahtanın günü bu sunucuda henüz başlamadı. Burada {{.When}} sayılacak.
DailyUsed: Bugünün tahtasındaki hakkını kullandın. Yenisi için yarın yine gel.

# Races
ModeRace: Yarış
RaceTitle: Memory yarışı
RaceRound: "{{.Number}}. tur"
RaceRules: Herkesin aynı kartlarla tek hakkı var. En çok çift kazanır; eşitlikte en az hamle, sonra en kısa süre.
RaceOver: Bu yarış bitti.
RaceEmpty: Kimse sıralamaya girmedi.
RaceTotals:
  one: "{{.Count}} tur sonunda toplam"
  other: "{{.Count}} tur sonunda toplam"
RaceNextUntil: "Sonraki tur şu saate kadar başlatılabilir: {{.Time}}."
LineRaceEnds: Yarış {{.When}} bitiyor.
LineRacePlace: "{{.Number}}. sıra · bitiş {{.When}}"
RacePlaceSoFar: "Şu anki sıran: {{.Number}}"
LineRaceUnranked: Burada sıralanmıyorsun.
RaceFinalPlace: "Son sıran: {{.Number}}"
RaceYourPlace: "Bu turdaki sıran: {{.Number}} / {{.Max}}"
RaceYourTotal: "Tüm turlardaki sıran: {{.Number}} ({{.Score}})"
RaceNoPlace: Bu turda bir sıran yok.
RaceRunning: Bu kanalda bir yarış sürüyor.
RaceFull: Bu yarış dolu.
RaceTryUsed: Bu turdaki hakkını kullandın.
RaceEndAsk: Bu tur, oynayan herkes için şimdi bitirilsin mi?
RaceEnded: Turu bitirdin.
RaceNotKept: O yarışın sıralaması artık saklanmıyor.
RoundDealt: Sonraki tur zaten başladı.
NotYourRace: Bu yarışı yalnızca {{.Name}} ya da Mesajları Yönet izni olan biri bitirebilir veya sonraki turu başlatabilir.
AdviseJoinRace: Süren yarışa `/memory race` ile katıl.
BadDuration: "`10s` ile `10m` arasında bir süre ver, örneğin `90s` ya da `3m`. Yalnız sayı saniye demektir."
ButtonPlay: Oyna
ButtonEndRace: Bitir
ButtonConfirmEndRace: Evet, bitir
ButtonKeepRacing: Yarış devam etsin
ButtonNextRound: Sonraki tur
ButtonMyPlace: Sıram
DescribeRace: Tüm kanalla, özel tahtalarda yarış
DescribeDuration: Yarışın süresi, 10s ile 10m arası. Varsayılan 3m

# Buttons
ButtonQuit: Çık
ButtonConfirmQuit: Evet, çık
ButtonKeepPlaying: Oynamaya devam et
ButtonPlayAgain: Tekrar oyna
ButtonPlayPrivately: Özel oyna
ButtonCardsAlone: Yalnız kartlar
ButtonShowGrid: Izgarayı göster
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

# Refusals
NoGame: Bu kanalda oyun yok. `/memory start` ile bir oyun başlat.
BusyGame: Burada {{.Name}} tarafından başlatılan bir oyun sürüyor.
BusyLobby: Burada {{.Name}} tarafından açılan bir lobi var.
BusyLobbyUntil: Lobi {{.When}} kapanıyor.
GameEnded: O oyun bitti ya da bu kanalda değil.
NotYours: Bu oyunu sen bitiremezsin.
QuitAnother: Bu, az önce oynadığını değil, başka bir oyunu ({{.Value}}) bitirir. Eminsen yeniden `/memory quit` yaz.
ChallengePending: Burada oyun başlamadı. Bir meydan okuma {{.Name}} tarafından kabul edilmeyi bekliyor.
OnlyInvited: Bu meydan okumayı yalnızca {{.Name}} kabul edebilir.
NotRivals: Bu rövanş başka iki oyuncu arasında.
NobodySees: Bu sunucu yanıtlarımı yalnızca sana gösteriyor, yani kimse katılamaz. Tek başına ya da `computer` ile oyna veya bir yöneticiden beni eklemesini iste.
AdvisePick: "`/memory pick` ile devam et ya da `/memory board` ile bul."
AdviseJoin: "`/memory board` ile bul ve Katıl'a bas."
AdviseQuit: "`/memory quit` ile bitirebilirsin."
AdviseForfeit: "`/memory quit` ile pes edebilirsin."
AdviseWait: Mesajları Yönet izni olan biri bitirebilir; kimse oynamazsa {{.When}} herkes bitirebilir.
AdviseStart: "`/memory start` ile yenisini başlat."
AdviseCurrent: Süren oyunu `/memory board` ile bul.
AdviseDaily: Bugünün tahtasını `/memory daily` ile bul.
SavedByNewer: Daha yeni bir sürümüm burada gereken bir şeyi kaydetmiş, ona dokunmadım. Beni barındıran kişiden güncellemesini iste.
DiscordRefused: Discord bunu burada göstermeme izin vermedi; nedeni sunucunun otomatik denetimi olabilir.
DiscordMalformed: Discord yanıtımı kabul etmedi. Hata bende, lütfen beni barındıran kişiye bildir.
FileRefused: Discord burada dosya eklememe izin vermedi. Dosya Ekle iznim olan bir yerde yeniden dene.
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


# Help
HelpRules: "**Memory**: her hamlede iki kart aç. Bir çift bir puandır. Eşleşmeyenler kapanır, aklında tut!"
HelpStart: tek, karşılaşma, deste
HelpPick: "satır, sütun: `2,3`"
HelpDaily: günde tek hak
HelpRace: herkes aynı anda
HelpPractice: deste öğren
HelpPreferences: görünüm
HelpPrivacy: verilerin
ButtonStart: Oyun başlat

# Private boards, and playing by ear
DescribePrivate: "Yalnızca senin gördüğün tahta: tek ya da bilgisayara karşı"
DescribePreferences: Oyunların sana nasıl göründüğünü gör ya da değiştir
DescribeDisplay: Düğmeli bir ızgara, yalnız kartlar ya da ekran okuyucu için sözcükler
ChoiceBoard: "Tahta: ızgara ve düğmeler"
ChoiceCards: "Yalnız kartlar: resimli düğmeler"
ChoiceWords: "Sözcükler: ekran okuyucu için"
ChoiceAsServer: Her sunucunun kendi seçimi
DisplayIsBoard: Özel oyunlarında düğmelerin üstünde bir ızgara var. Yalnız resimli kartlar için `display:cards`, ekran okuyucu için `display:words` seç.
DisplayIsCards: Özel oyunlarında yalnız kartlar gösteriliyor. Izgara için `display:board`, ekran okuyucu için `display:words` seç.
DisplayIsWords: "Oyunların sözcüklerle anlatılıyor. `/memory start private:true` ya da `/memory daily` ile kendi hızında oyna. Süren bir oyun, `/memory board` gibi yazdığın ilk komutla değişir."
PrivateAlone: Özel tahtayı yalnızca sen görürsün, başkası oynayamaz. `mode` ve `opponent` seçeneklerini ya da `private` seçeneğini çıkar.
BusyPrivate: Burada süren özel bir oyunun var.
AdvisePrivate: "Burada `/memory start private:true` ile tek başına oynayabilirsin."
NobodySeesTyped: Bu sunucu yanıtlarımı yalnızca sana gösteriyor, tahtadaki düğmeleri kullan.
LineQuitOneTry: Çıkılsın mı? Tek hakkın bu.
LineFaceDown: "Kapalı:"
LinePairsLeft:
  one: "{{.Count}} çift kaldı"
  other: "{{.Count}} çift kaldı"
WordsNewBoard: "{{.Rows}} satır ve {{.Cols}} sütunluk yeni bir tahta, 0'dan sayılır. Bir karta bas ya da satır 2, sütun 3 için `/memory pick 2,3` yaz."
WordsYou: "Şunu açtın: {{.Cards}}."
WordsComputer: "Bilgisayar şunu açtı: {{.Cards}}."
WordsFaceAt: "{{.Card}}: {{.Face}}"
WordsAnd: "{{.First}} ve {{.Second}}"
WordsPair: Bir çift!
WordsYourTurn: Sıra sende.
WordsScore: Sende {{.Points}}, bilgisayarda {{.Number}} var.
WordsFaceDown: "Kapalı: {{.List}}."
WordsRow: "satır {{.Number}}: {{.List}}"
WordsWholeRow: satır {{.Number}} tümüyle

# Decks
DeckUnknown: Burada {{.Name}} adlı bir deste yok. Listeden birini seç.
DeckGone: O deste bu arada kaldırıldı ya da değişti.
DeckGoneSince: "{{.Name}} destesi kaldırıldı. Yeni bir oyun ya da yarış için başka kartlar seç."
DeckDamaged: Kayıtlı {{.Name}} destesi bozuk. Oluşturan kişi yeniden ekleyebilir.
DeckAndFaces: "`deck` ya da `faces` seç, ikisini birden değil."
DeckTooSmall: "{{.Size}} tahta için ortak yüzü olmayan {{.Min}} çift gerekir, bu destede yalnızca {{.Number}} var."
DeckMissed: Başta ıskalananlar
DeckNeverFound: Hiç bulunamayanlar
DeckMore: "… ve {{.Number}} tane daha"
DeckPairs:
  one: "{{.Count}} çift"
  other: "{{.Count}} çift"
DeckAdded: "{{.Name}} eklendi: {{.Value}}, en çok {{.Size}} tahta için. `/memory start` ve `deck` seçeneğiyle oyna."
DeckAddedOwn: "{{.Name}} eklendi: {{.Value}}, en çok {{.Size}} tahta için. `/memory practice` ile öğren ya da `/memory start private:true` ve `deck` seçeneğiyle oyna."
DeckOwnInPublic: "{{.Name}} senin kendi desten, bu yüzden sunucuda onu yalnızca sen görebilirsin. `/memory start private:true` ya da `/memory practice` kullan."
DeckOfAnother: Bu deste başka bir oyuncuya ait, onu yalnızca o dağıtabilir.
DeckListTitleOwn: Kendi destelerin ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Henüz kendi desten yok. `/memory deck add` ile bir tane oluştur.
DeckTooManyOwn: En çok {{.Max}} desten olabilir. Önce birini kaldır.
DeckOwnFull: Kendi destelerin toplam {{.Max}} MB olabilir. Birini kaldır ya da daha küçük bir dosya kullan.
DeckReplaceAsk: "{{.Name}} adlı bir deste zaten var ({{.Old}}). Bununla ({{.New}}) değiştirilsin mi?"
DeckReplaced: "{{.Name}} değiştirildi. Artık {{.Value}} içeriyor."
DeckKept: "{{.Name}} olduğu gibi kaldı: {{.Value}}."
DeckRemoveAsk: "{{.Name}} ({{.Value}}) kaldırılsın mı? Süren oyunlar devam eder. Bu geri alınamaz."
DeckRemoved: "{{.Name}} kaldırıldı."
DeckExported: "İşte {{.Name}}: {{.Value}}."
DeckListTitle: Bu sunucunun desteleri ({{.Number}}/{{.Max}})
DeckListEmpty: Bu sunucunun henüz kendi destesi yok. `/memory-admin deck add` ile bir tane oluştur.
DeckListBuiltIn: "Yerleşik: {{.List}}"
DeckFirstPairs: Okuduğum ilk çiftler
DeckLeftOut: Dışarıda bırakılanlar
DeckCheck: Alındı, ama bir bak
DeckLine: "Satır {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: bir başlık
DeckLineHeader: bir sütun başlığı
DeckLineComment: bir yorum
DeckLineNoText: bir yüzde metin yok
DeckLineLongFace: bir yüz {{.Max}} karakteri aşıyor
DeckLineRepeated: aynı çift daha önce geçti
DeckLineBadQuotes: tırnak kapanmamış
DeckLineExtraCell: bir ayırıcı fazla
DeckLineOneFace: kendisiyle eşleşen tek yüz
DeckLineProse: listenin parçası değil
DeckLineNoPartner: yalnızca bir yüz
DeckHiddenSheet: "Gizli bir sayfa: {{.Text}}"
DeckLessons: "Dersler ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Dışarıda bırakılan sütunlar: {{.List}}"
DeckLinesLeftOut: "Dışarıda bırakılan satır sayısı: {{.Number}}"
DeckMediaDropped: Resimler ve sesler çıkarıldı.
DeckSharedTitle: Ortak yüzü olan çiftler
DeckShared: "Satır {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} kaydedildi. {{.Value}} içeriyor."
DeckServerFull: Bir sunucunun desteleri toplam {{.Max}} MB çift alabilir. Önce birini kaldır.
DeckTooLarge: Bir dosya en çok {{.Max}} MB olabilir. Böl ya da medya olmadan dışa aktar.
DeckUnpacksTooLarge: Bu dosya açıldığında {{.Max}} MB sınırını aşıyor ya da bir desteye sığmıyor. Yalnızca yüzleri bırak.
DeckOtherFormat: Metinleri, parolasız .xlsx çalışma kitaplarını ve Anki paketlerini okurum. Bu dosyayı .xlsx ya da "CSV UTF-8" olarak kaydet.
DeckFileDamaged: Bu dosya bozuk ya da eksik. Yeniden kaydet ya da dışa aktar.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) henüz kaydedilmedi. Böyle doğru mu?"
DeckDoubtColumns: Yüzler başka sütunlarda olabilir.
DeckDoubtHeader: "Satır {{.Number}} bir sütun başlığı da olabilir, bir çift de: {{.Text}}"
DeckDoubtSeparator: "Satır {{.Number}} başka türlü de ayrılabilir: {{.Text}}"
DeckDoubtLone: "Satır {{.Number}} yalnızca bir yüz içeriyor: {{.Text}}"
DeckDoubtNumbers: "Satır {{.Number}} başındaki sayı kartın bir parçası olabilir: {{.Text}}"
DeckDoubtAlike: Her satır kendisiyle eşleşecek.
DeckDoubtLeftOut: "Birçok satır dışarıda kalıyor, örneğin satır {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "İlk yüz: sütun {{.Value}}"
DeckSecondFace: "İkinci yüz: sütun {{.Value}}"
DeckSplitAt: "{{.Text}} ile ayır, örneğin {{.Value}}"
DeckSplitTab: Sekmelerden ayır
DeckSplitSpace: Boşluktan ayır
DeckSplitGap: Geniş boşluklardan ayır
DeckSplitFirstComma: Yalnızca ilk virgülden ayır
DeckSplitLines: Yüzler dönüşümlü satırlarda
DeckSplitNone: Her satır kendisiyle eşleşir
DeckLoneItself: Tek yüz kendisiyle eşleşir
DeckLoneHeading: Tek yüz ders adı olur
DeckLoneContinues: Tek yüz üstteki satıra eklenir
DeckLoneSkipped: Tek yüz dışarıda bırakılır
ButtonHeader: Başlık
ButtonNumbers: Sayılar
ButtonSave: Kaydet
DeckNotStored: Hiçbir şey kaydedilmedi.
DeckBadName: Deste adı 1 ile {{.Max}} karakter arasındadır.
DeckNameTaken: "{{.Name}} adı yerleşik. Başka bir ad seç."
DeckNotOwn: "{{.Name}} yerleşik bir destedir, kaldırılamaz."
DeckTooMany: Bir sunucuda en çok {{.Max}} deste olabilir. Önce birini kaldır.
DeckNoRoom: Bu tür desteler için ayrılan yer doldu. Bir desteyi kaldır ya da botu barındıran kişiden `deck_storage` değerini artırmasını iste.
DeckLapsed: O yükleme artık beklemiyor. Bir saat sonra ya da deste değişince geçersiz olur. Kullanmak için yeniden ekle.
DeckTooManyPairs: Bir destede en çok {{.Max}} çift olabilir. Birkaç desteye böl.
DeckNotUnicode: "Satır {{.Number}} UTF-8 değil. Dosyayı \"CSV UTF-8\" olarak kaydet."
DeckBadHeader: Anki başlığının {{.Number}}. satırında bilmediğim bir değer var.
DeckOneLine: Tüm kartlar tek satırda. Her kartı yeni satırda dışa aktar.
DeckBadColumns: "`columns` için iki farklı sayı ver, örneğin `1,3`."
DeckNoSuchColumn: Sütun {{.Number}} boş.
DeckNoPairs: Çift bulamadım. Her satıra bir tane yaz, örneğin `der Hund = dog`.
DeckNoDownload: Dosyayı Discord'dan alamadım. Yeniden ekle.
DeckFormTooLate: Formu açmakta geç kaldım. Yeniden dene.
SettingSize: "Tahta boyutu: {{.Value}}"
SettingDeck: "Deste: {{.Value}}"
SettingDeckGone: "{{.Name}} (kaldırıldı, harfler dağıtılır)"
SettingSizeUnfilled: "{{.Size}}, çünkü destede {{.Value}} için yeterli çift yok"
ButtonConfirmReplace: Evet, değiştir
ButtonConfirmRemove: Evet, kaldır
# The form
DeckFormTitle: Yeni deste
DeckFormLabel: Her satıra bir çift
DeckFormHint: Yüzlerin arasına = koy ya da bir tablodan yapıştır. "# Hafta 1" gibi bir satır ders başlatır.
# Descriptions
DescribeDeck: Sözcük ya da resim destesiyle oyna
DescribeDecks: Bu sunucunun kendi kartları
DescribeDeckAdd: Dosyadan ya da formla deste oluştur
DescribeDeckList: Desteleri listele
DescribeDeckExport: Bir desteyi CSV olarak al
DescribeDeckRemove: Bir desteyi kaldır
DescribeDeckName: Destenin adı
DescribeDeckFile: Liste, CSV, Excel çalışma kitabı ya da Anki veya Quizlet çıktısı
DescribeDeckColumns: Yüzlerin olduğu sütunlar, örneğin 1,3
DescribeDefaultSize: Seçilmediğinde dağıtılan boyut
DescribeDefaultDeck: Seçilmediğinde dağıtılan deste ya da default

# Lessons
LessonUnknown: "{{.Name}} destesinde {{.Lesson}} adlı bir ders yok. Listeden birini seç."
LessonsNone: "{{.Name}} destesinde ders yok, `lesson` seçeneğini boş bırak."
LessonGone: "{{.Name}} destesindeki o ders yeniden adlandırıldı ya da kaldırıldı."
LessonNeedsDeck: "`lesson` bir destenin parçasıdır, bu yüzden bir `deck` de seç."
LessonTooSmall: "{{.Size}} tahta için ortak yüzü olmayan {{.Min}} çift gerekir, bu derste yalnızca {{.Number}} var."
LessonNone: ders yok
SettingLesson: "Ders: {{.Value}}"
SettingLessonGone: "{{.Name}} (kaldırıldı, tüm deste dağıtılır)"

# Editing a deck
DeckEditHint: Satırları değiştir, ekle ya da sil. "# Hafta 1" gibi bir satır ders başlatır.
DeckNotEditable: "{{.Name}} yerleşik bir destedir, düzenlenemez. Dışa aktar ve kendi sürümünü başka bir adla ekle."
DeckEditTooLong: "{{.Name}}, {{.Max}} karakter alan forma sığmıyor."
DeckEditByLesson: Tek tek düzenlemek için bir `lesson` belirt.
DeckEditByFile: "`{{.Command}} export` kullanıp dosyayı değiştirebilir ve aynı adla `{{.Command}} add` komutuna da verebilirsin. Alıştırma ilerlemesi korunur."
DeckEditAsk: "{{.Name}} destesindeki bu değişiklikler kaydedilsin mi?"
DeckEditSame: "{{.Name}} destesinde hiçbir şey değişmedi."
DeckEditLapsed: Bu düzenleme artık beklemiyor. Yeniden yap.
DeckEditOvertaken: Formun açıkken {{.Name}} değiştirildi, bu yüzden hiçbir şey kaydedilmedi. Metnin ekte.
DeckEditAdded: Eklenen ({{.Number}})
DeckEditChanged: Değişen ({{.Number}})
DeckEditRemoved: Kaldırılan ({{.Number}})
DeckEditOrder: Yalnızca çiftlerin sırası değişiyor.
# Descriptions
DescribeOwnDecks: Kendi kartların
DescribeDeckEdit: Bir desteyi formda değiştir
DescribeLesson: Destenin yalnızca bu dersi
DescribeDefaultLesson: O destenin dersi ya da tümü için default

# Practice
PracticeTitle: Alıştırma
LineOneEachSide: Her iki taraftan birine bas.
LineNowRight: Şimdi sağdaki eşine bas.
LineNowLeft: Şimdi soldaki eşine bas.
LineRight: Doğru!
LineWrong: Eş değil. Tekrar dene.
LineCleared: Tahta tamamlandı!
PracticeDue: "Tekrar: {{.Number}}"
PracticeNew: "Bugün yeni: {{.Number}}"
PracticeKnown: "Bilinen: {{.Number}}/{{.Max}}"
PracticeSeen: "Görülen: {{.Number}}"
PracticeDone: Bugünlük bu kadar.
PracticeNextDue: Sonraki tekrar {{.When}}.
PracticeWatched: Bu sunucunun yöneticileri bu destedeki ilerlemeni görebilir.
PracticeEnded: O alıştırma sona erdi.
PracticeWhich: Çalışmak için `flags` gibi bir `deck` seç ya da `/memory deck add` ile kendi desteni oluştur.
PracticeDeckGone: "{{.Name}} destesi kaldırıldı ya da senin değil. `/memory practice` ile başka birini seç."
PracticeAlike: "{{.Name}} içindeki her çift aynı iki yüzden oluşuyor, yani öğrenecek bir şey yok. `/memory start` ile oyna ya da `flags` gibi bir deste seç."
ButtonStop: Dur
ButtonGoOn: Devam et
ButtonMoreNew: Daha çok yeni çift
ButtonPractiseThese: Bunları çalış
WordsPracticeBoard: Bir soruya, sonra yanıtına bas. Bir yanıt fazladır.
WordsRight: "Doğru: {{.First}} ile {{.Second}} eşleşiyor."
WordsWrong: "Yanlış: {{.First}} ile {{.Second}} eşleşmiyor."
WordsChosePrompt: "{{.Face}} seçildi. Şimdi yanıtına bas."
WordsChoseAnswer: "{{.Face}} seçildi. Şimdi sorusuna bas."
WordsPrompts: "Sorular: {{.List}}."
WordsAnswers: "Yanıtlar: {{.List}}."
WordsPrompt: "Soru: {{.Face}}"
WordsAnswer: "Yanıt: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} yerleşik bir destedir. Rapor yalnızca bu sunucunun kendi destelerini kapsar."
ReportNone: Bu desteyi henüz kimse çalışmadı. Üyeler `/memory practice` ile çalışabilir.
ReportThisWeek: "Bu hafta çalışan: {{.Number}}/{{.Max}}"
ReportMostMissed: En sık ıskalananlar
ReportSpread: Bildikleri yüzdeye göre üyeler
# Descriptions
DescribePractice: Bir desteyi özel olarak öğren. Iskaladıkların geri gelir
DescribePracticeDeck: Öğrenilecek deste. Varsayılan, son çalıştığın
DescribeReport: Üyelerin bir destede ne kadar ilerlediğini gör

# Events
EventRound: Tur {{.Number}}/{{.Max}}
EventRoundOver: Bu tur bitti.
EventNextRound: "Sonraki tur: {{.When}}"
EventPodium: Son sıralama
EventTieBreak: Eşitlikte son turdaki sıra belirleyicidir.
EventScored: Sıralar `/memory leaderboard by:events` tablosunda puan getirir.
HintEvents: Bu sunucunun bir etkinliğindeki son sıra 10, 8, 6, 5, 4, 3, 2 ya da 1 puan getirir.
EventAdded: Etkinlik planlandı.
EventRounds:
  one: "{{.Length}} süren {{.Count}} tur"
  other: "{{.Length}} süren {{.Count}} tur"
EventZone: Kendi saatinle gösteriliyor. `when` değerini sunucunun saat diliminde (`{{.Zone}}`) okurum; bunu `/memory-admin settings` değiştirir.
EventsNone: Bu sunucuda etkinlik yok. `/memory-admin event add` ile ekle.
EventRunning: Şu an sürüyor
EventRemoveAsk: "{{.Name}} şu an sürüyor. Oynayan herkes için bitirilip kaldırılsın mı?"
EventRemoved: "{{.Name}} etkinliğini kaldırdım."
EventUnknown: Bu sunucuda böyle bir etkinlik yok. `/memory-admin event list` hepsini gösterir.
EventNameTaken: "{{.Name}} adında bir etkinlik zaten var. Önce onu kaldır ya da başka bir ad seç."
EventsFull: Bir sunucuda en fazla {{.Max}} etkinlik olabilir. Önce birini kaldır.
EventBadName: Etkinlik adı 1 ile {{.Max}} karakter arasında olmalı.
EventBadRounds: "`rounds` için 1 ile {{.Max}} arasında bir sayı ver."
EventBadDuration: "`10s` ile `7d` arasında bir süre ver, örneğin `3m`, `2h` ya da `5d`. Yalnız sayı saniye demektir."
EventOverlaps: Bu, aralarla birlikte `{{.Length}}` sürer ve sonraki başlangıca taşar. Daha kısa `duration`, daha az `rounds` ya da daha uzun `every` seç.
EventRoleEveryone: Asla herkesten bahsetmem. Haber almak isteyenler için bir rol seç.
EventRoleNotYours: "{{.Role}} rolünden bahsedilemiyor ve orada **Herkesten Bahset** iznin yok. Sunucu Ayarları'nda, Roller altında herkesin bu rolden bahsetmesine izin ver."
EventRoleNotMine: "{{.Role}} rolünden bahsedilemiyor ve {{.Channel}} kanalında **Herkesten Bahset** iznim yok. Bana bu izni ver ya da herkesin bu rolden bahsetmesine izin ver."
EventPaused: "Duraklatıldı: son {{.Number}} seferde kimse oynamadı."
EventMissed: "Geçen sefer atlandı: bir saatten fazla geciktim."
EventChannelGone: "Geçen sefer paylaşılmadı: kanal silindi."
EventForbidden: "Geçen sefer paylaşılmadı: orayı görme ya da yazma iznim yok."
EventThreadLocked: "Geçen sefer paylaşılmadı: alt başlık kilitli."
EventRefused: "Geçen sefer paylaşılmadı: Discord reddetti, belki adı yüzünden."
EventBarred: "Geçen sefer paylaşılmadı: `/memory-admin channels` o kanalı dışlıyor."
EventNoDeck: "Geçen sefer paylaşılmadı: destesi ya da dersi yok veya çok küçük."
ButtonResumeEvent: "Sürdür: {{.Name}}"
WhenUnread: “{{.Word}}” anlaşılmadı. `Cuma 19:00` ya da `15 Ocak saat 19:00` dene.
WhenDayOrMonth: "`{{.Date}}` içinde iki sayı da ay olabilir. Ayın adını yaz, örneğin `15 Ocak`."
WhenMorningOrEvening: Bu `{{.Morning}}` ya da `{{.Evening}}` olabilir. Birini yaz.
WhenNoDate: Böyle bir tarih yok. `15.01.2027` gibi yaz.
WhenNoTime: Bir saat ekle, örneğin `19:00`.
WhenBadTime: Böyle bir saat yok. `19:00` gibi yaz.
WhenPast: Sunucunun saat diliminde bu zaman geçti.
WhenTooFar: Buna iki yıldan fazla var.
WhenOtherWeekday: "`{{.Date}}` bir {{.Weekday}}. Tarihi ya da günü düzelt."
WhenOtherRepeat: "`when` ile `every` tekrar sıklığında uyuşmuyor."
WhenWhichRepeat: Ne sıklıkla tekrarlansın? `every` seçeneğinden seç.
WhenMonthlyWeekday: Aylık etkinlik haftanın gününe değil, tarihe bağlıdır. Bir tarih ver, örneğin `15 Ocak 19:00`.
WordsWeekdays: Pazartesi/pzt/pts, Salı/sali, Çarşamba/çrş, Perşembe/prş, Cuma/cum, Cumartesi/cmt/cts, Pazar/paz
WordsMonths: Ocak, Şubat, Mart, Nisan, Mayıs/mayis, Haziran, Temmuz, Ağustos, Eylül, Ekim, Kasım/kasim, Aralık/aralik
WordsToday: bugün/bu gün
WordsTomorrow: yarın/yarin
WordsNow: şimdi/hemen
WordsNext: önümüzdeki/gelecek
WordsMorning: sabah/sabahı/sabahi/öğleden önce
WordsAfternoon: öğleden sonra
WordsNight: akşam/akşamı/akşami/gece/gecesi
WordsTonight: bu akşam/bu gece
WordsEach: her
WordsDaily: günlük/her gün/hergün
WordsWeekly: haftalık/haftalik/her hafta
WordsMonthly: aylık/aylik/her ay
WordsFiller: saat/günü/bu/da/de/ta/te/öğlen/öğle
DescribeEvent: Kendiliğinden işleyen oyun geceleri ve ödevler
DescribeEventAdd: Belirli bir zamanda yarış paylaşmamı iste
DescribeEventList: Bu sunucunun etkinliklerini gör
DescribeEventRemove: Bir etkinliği kaldır
DescribeEventName: Etkinliğin adı
DescribeEventChannel: Paylaşılacağı yer
DescribeEventWhen: Sunucunun saat diliminde, örneğin 19:00, Cuma 19:00 ya da 15 Ocak 19:00
DescribeEventEvery: Tekrar sıklığı. Varsayılan hiç
DescribeEventRounds: Art arda kaç tur olacağı. Varsayılan 1
DescribeEventDuration: Her turun süresi, 10s ile 7d arası. Varsayılan 3m
DescribeEventRole: Başlarken bahsedilecek rol
ChoiceEvents: Etkinlikler
ChoiceEveryDay: Her gün
ChoiceEveryWeek: Her hafta
ChoiceEveryMonth: Her ay

# Leaderboards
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

# Stats
StatsTitle: "İstatistikler: {{.Name}}"
StatsNone: Burada henüz oyun yok.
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

# The league, and past periods
HintLeague: Gece yarısına dek biten her `/memory daily` parda 10 puan, her fazla hamle için bir eksik, en az 1 puan getirir. Eşitlikte kısa süre kazanır.
HintDailyBoard: "`/memory daily` içinde par üstü hamleler. Eşitlikte kısa süre kazanır."
LeaderboardWasEmpty: Bu tabloda kimse yoktu.
LeaderboardWasAbsent: "{{.Name}} bu tabloda yoktu."
NoSuchPeriod: O tabloda bu `period` yok. Haftalar ve aylar puan, lig ve etkinlikler için, dün ise günün tahtası içindir.
LeagueEarned: "Lig: +{{.Number}}"
LeagueMeans: "Lig, günlük tahtaları toplar: parda 10 puan, her fazla hamle için 1 eksik."
LeagueLate: Gece yarısından sonra bitti, ligde puan getirmez.
PeriodToday: Bugün
StatsTitles: "Lig şampiyonlukları: haftalık {{.Weeks}}, aylık {{.Months}}"
# Names of choices
ChoiceLeague: Lig
ChoiceDailyBoard: Günün tahtası
ChoiceLastMonth: Geçen ay
ChoiceLastWeek: Geçen hafta
ChoiceYesterday: Dün

# Exclusion, export and usage
Excluded: "{{.Name}} bu sunucunun tablolarında, kürsülerinde ve özetlerinde yer almayacak. Oynayabilir, puanları saklanır. Geri almak için bu komutu `undo:true` ile kullan."
ExclusionUndone: "{{.Name}} artık dışarıda değil, puanları yeniden sayılıyor."
NotExcluded: "{{.Name}} burada dışarıda tutulmuyor, hiçbir şey değişmedi."
ScoresExported: İşte bu sunucunun puanları, her oyuncuya bir satır.
ScoresTooLarge: Puanlar eklenemeyecek kadar büyük. Botu barındıran kişiden `{{.Command}}` çalıştırmasını iste.
UsageTitle: "{{.From}} ile {{.To}} arası kullanım"
UsageNone: Bu sürede burada hiçbir oyun bitmedi.
UsageTotals: "Oyun: {{.Games}} · Bir günde en çok oyuncu: {{.Number}}"
UsageToday: "Bugünkü oyunlar: {{.Games}} · Bugünkü oyuncular: {{.Number}}"
UsageLegend: "🟦 Oyunlar (çubuk) · 🟡 Oyuncular (çizgi)"
UsageAxis: Altta ayın günleri var, sonuncusu bugün.
UsageWeek: "{{.From}} ile başlayan haftanın günleri"
UsageGames: "Oyunlar: {{.List}}"
UsagePlayers: "Oyuncular: {{.List}}"
UsageAltText: "Günlere göre oyun ve oyuncu grafiği. Haftalık oyunlar, en eskiden: {{.List}}. Her haftada bir günde en çok oyuncu: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Bir oyuncuyu tabloların dışında tut
DescribeExcludePlayer: Dışarıda tutulacak kişi
DescribeExcludeUndo: Oyuncuyu puanlarıyla geri al
DescribeExport: Sunucunun puanlarını CSV olarak al
DescribeUsage: Sekiz haftanın günlük oyuncu ve oyunları

# The recap
RecapTitle: "Dünün en iyileri: Günlük Memory #{{.Day}}"
RecapOverPar: "Par üstü hamle: {{.Value}}"
RecapStreak:
  one: "Sunucu serisi: {{.Count}} gün"
  other: "Sunucu serisi: {{.Count}} gün"
RecapWeekChampion: Geçen haftanın şampiyonu
RecapWeekChampions: Geçen haftanın şampiyonları
RecapMonthChampion: Geçen ayın şampiyonu
RecapMonthChampions: Geçen ayın şampiyonları
RecapEvents: Dünün etkinlikleri
ButtonPlayToday: Bugünün tahtasını oyna
# Setting it up
RecapTurnedOn: Özet açık. Birinin günün tahtasını bitirdiği ya da bir etkinlik kazandığı her günün ardından {{.Channel}} kanalında paylaşırım. Bu gün {{.When}} bitiyor.
RecapRoleChosen: "{{.Role}} geçen haftanın şampiyonuna verilir ve her pazartesi el değiştirir."
RecapRoleDropped: "`role` vermedin, bu yüzden {{.Role}} rolünü geri alıyorum ve artık vermiyorum."
RecapTurnedOff: Özet kapalı, verdiğim rolleri geri alıyorum.
RecapHowTo: Açmak için bir `channel`, haftanın şampiyonu için bir `role` ver. `off` kapatır.
RecapOffAlone: Ya `off` ya da `channel` ve `role` seç, ikisini birden değil.
RecapNeedsChannel: Özet için `channel` da ver.
RecapUnchanged: Hiçbir şey değişmedi.
RecapNotText: "{{.Channel}} bir kategori ya da forum, orada paylaşamam. Bir metin kanalı seç."
RecapBotAbsent: "Bu sunucunun üyesi değilim, bu yüzden mesaj gönderemem ve rol veremem. Beni ekle, sonra yeniden dene: {{.Link}}"
RecapNotInThread: "{{.Channel}}, içinde olmadığım özel bir alt başlık. Eklemek için orada benden bahset ya da bana **Alt Başlıkları Yönet** izni ver."
RecapLacks: "{{.Channel}} içinde **{{.Permission}}** iznim yok."
RecapGrantInChannel: Kanal ayarlarında, İzinler altında bana bu izni ver.
PermissionView: Kanalı Görüntüle
PermissionSend: Mesaj Gönder
PermissionSendInThreads: Alt Başlıklarda Mesaj Gönder
RecapLacksRoles: "**Rolleri Yönet** iznim yok. Sunucu Ayarları'nda, Roller altında rolüme bu izni ver ya da bu izne sahip bir rol ver."
RecapRoleAboveMe: "{{.Role}} en yüksek rolümün altında değil. Sunucu Ayarları'nda onu benimkinin altına sürükle ya da bana daha yükseğini ver."
RecapYouLackRoles: Bir `role` seçmek için Rolleri Yönet izni gerekir.
RecapRoleAboveYou: "{{.Role}} senin en yüksek rolünün altında değil, bu yüzden onu bana verdiremezsin."
RecapRoleEveryone: O rol zaten herkeste var. Şampiyon için yeni bir rol oluştur.
RecapRoleManaged: "{{.Role}} bir entegrasyon tarafından yönetiliyor, kimse veremez. Şampiyon için yeni bir rol oluştur."
RecapRolePowerful: "{{.Role}} yönetme ya da denetleme yetkisi taşıyor; bunu bir oyun dağıtmamalı. İzinsiz yeni bir rol oluştur."
RecapRolesUnread: Discord rolleri göndermedi. Birazdan yeniden dene.
# In the settings
SettingRecap: "Özet: {{.Value}}"
SettingRecapRole: "Şampiyon rolü: {{.Value}}"
RecapIsOff: kapalı
RecapChannelGone: "Durdu: kanal silindi."
RecapChannelForbidden: "Durdu: orada Kanalı Görüntüle ve Mesaj Gönder gerekli."
RecapThreadForbidden: "Durdu: Kanalı Görüntüle ve Alt Başlıklarda Mesaj Gönder, alt başlık özelse bir de davet gerekli."
RecapThreadLocked: "Durdu: alt başlık kilitli."
RecapPostRefused: Discord son paylaşımı reddetti, belki bir ad yüzünden.
RecapDamaged: "Durdu: kayıtlı ayarlar bozuktu."
RecapRoleGone: "Durdu: rol silindi."
RecapRoleForbidden: "Durdu: Rolleri Yönet ve daha yüksek bir rol gerekli."
RecapRoleGrew: "Durdu: rol artık yönetebiliyor ya da denetleyebiliyor."
RecapTwoFactor: "Durdu: bu sunucu 2FA istiyor; botun sahibi bunu Discord hesabında açmalı."
RecapChampionAway: "{{.Name}} sunucudan ayrıldı; bu hafta dönerse rolü alır."
RecapRoleNotBack: "{{.Role}} rolünü {{.Name}} adlı üyeden geri alamadım."
RecapRetries: Her gün yeniden denerim; `/memory-admin recap` komutunu çalıştırırsan hemen denerim.
RecapResume: Bunu düzelt, sonra `/memory-admin recap` komutunu yeniden çalıştır.
# Descriptions
DescribeRecap: Günün en iyilerini ve haftanın şampiyonunu paylaş
DescribeRecapChannel: Özetin paylaşılacağı yer
DescribeRecapRole: Haftanın şampiyonu için bir rol
DescribeRecapOff: Özeti kapat

# Privacy
PrivacyNotice: |-
  **Hakkında sakladıklarım**
  Discord kimliğin ve son adın; her sunucuda ve özel mesajlarda puanların, sonuçların, derecen, serin ve şampiyonlukların; tercihlerin, kendi destelerin ve alıştırma ilerlemen; oyunların ve yarışların; sana verdiğim şampiyon rolü; en son kime meydan okuduğun ya da kiminle oynadığın. Mesajlarını asla okumam. Yöneticiler sunucularının puanlarını dışa aktarabilir ve sunucunun destelerindeki ilerlemeni görebilir.
  **Dışa aktar** bunların tümünü dosya olarak gönderir. **Sil** bunları siler, seni tüm tablolardan ve süren oyunlardan çıkarır, o rolü geri alır. Seni dışarıda tutan bir sunucu yalnızca kimliğini saklar. Silmek ikinci bir hak kazandırmasın diye bir iki gün anahtarlı bir özet (hash) saklarım. Gönderilmiş mesajlar Discord'da kalır; yedekler, yenilenene dek verilerini tutar.
Exported: İşte hakkında sakladıklarım.
DeleteAsk: Tüm sunuculardaki puanlarını, derecelerini ve serini, kendi destelerini ve alıştırma ilerlemeni silip süren oyunlarından ayrılmak istiyor musun? Bu işlem geri alınamaz.
Deleted: Verilerin silindi. Tekrar oynarsan sıfırdan başlarsın.
Cancelled: İptal edildi. Hiçbir şey değişmedi.
AnsweredTooSoon: Çok hızlı oldu, bu yüzden hiçbir şey değişmedi. Eminsen yeniden bas.

# Server settings
ServerOnly: Bu komut yalnızca sunucularda çalışır.
NotAdmin: Bunun için Sunucuyu Yönet izni gerekir.
SettingsTitle: Bu sunucunun ayarları
SettingsSaved: Kaydedildi.
SettingsDamaged: Kayıtlı ayarlar bozulmuş, bu yüzden bunlar varsayılan ayarlar.
SettingDelay: "Açık kalma süresi: {{.Value}}"
SettingTimezone: "Saat dilimi: {{.Value}}"
SettingDate: "Burada bugünün tarihi: {{.Value}}"
SettingDateMoved: Yeni saat dilimi tarihi ileri aldı, yeni bir günün tahtası başladı.
SettingLanguage: "Dil: {{.Value}}"
SettingDisplay: "Görünüm: {{.Value}}"
SettingChannels: "Kanallar: {{.Value}}"
AsDefault: "{{.Value}} (varsayılan)"
AnyChannel: tümü
BadDelay: "`100ms` ile `1m` arasında bir süre (örneğin `3s` veya `2.5`) ya da `default` yaz."
BadTimezone: Bu saat dilimini tanımıyorum. Listeden birini seç, örneğin `Europe/Berlin`.
TooManyChannels: Oyunlar en fazla {{.Max}} kanalla sınırlanabilir. Önce birini kaldır.
ChannelNotListed: Bu kanal listede yok. Oyunları seçtiğin kanallarla sınırlamak için `add` kullan.
ChannelIsCategory: Bu bir kategori, içinde oynanamaz. Altındaki kanalları tek tek ekle.
ResetAskAll: Bu sunucudaki **herkesin** puanları, dereceleri ve serileri sıfırlansın mı? Bu işlem geri alınamaz.
ResetAskPlayer: "{{.Name}} adlı oyuncunun bu sunucudaki puanları, derecesi ve serisi sıfırlansın mı? Bu işlem geri alınamaz."
ResetDoneAll: Liderlik tabloları sıfırlandı.
ResetDonePlayer: Bu oyuncunun skorları sıfırlandı.

# Descriptions of commands and options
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
DescribeServerDisplay: Herkese açık oyunların ve seçim yapmamış üyelerin oyunlarının görünümü
DescribeChannels: Oyunları seçilen kanallar ve alt başlıklarıyla sınırla
DescribeAdd: Bu kanalda oyunlara izin ver
DescribeRemove: Bu kanalı listeden çıkar
DescribeClear: Oyunlara yeniden tüm kanallarda izin ver
DescribeReset: Liderlik tablolarını sıfırla
DescribeResetPlayer: Yalnızca bu oyuncunun skorlarını sıfırla

# Names of choices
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
