# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Français

# The board
LinePressOrType: Touche une carte ou tape
LineChooseOrType: Choisis une carte ou tape
LineHowToType: "`/memory pick 2,3` (ligne, colonne)"
LineDeadline: Le tour finit {{.When}}.
LineFound: "{{.Name}} a une paire !"
LineMissed: Pas de paire.
LineDropped: "{{.Name}} : hors jeu."
LineQuitAsk: "{{.Name}}, vraiment quitter ?"
ModeOpen: Partie ouverte
ModeSolo: Partie solo
ModeVersus: Duel
ModeDaily: Plateau du jour
Computer: Ordinateur
LineSecondCard: Choisis une deuxième carte.
LinePickCard: Choisis une carte.
LineTimed: Chrono dès ta première carte.
LineMatch: Une paire ! Un point pour toi !
LinePoints: "Tes points actuels : {{.Points}}"
LineMiss: Pas de paire ! Réessaie !
LineTimedOut: "{{.Name}} : temps écoulé."
LineLeft: "{{.Name}} a quitté la partie."
LineTurn: "Tour : {{.Name}}"
TurnCount: "Tours : {{.Turns}}"
MorePlayers: et {{.Number}} de plus
ComputerName: Ordinateur ({{.Level}})
Someone: Quelqu’un
MenuRows: Cartes des lignes {{.Min}} à {{.Max}}

# The end of a game
AllFound:
  one: Toutes les paires trouvées en {{.Count}} tour !
  many: Toutes les paires trouvées en {{.Count}} tours !
  other: Toutes les paires trouvées en {{.Count}} tours !
Turns:
  one: "{{.Count}} tour"
  many: "{{.Count}} tours"
  other: "{{.Count}} tours"
AtPar: Par atteint ! Aucun oubli.
OverPar:
  one: "{{.Count}} tour au-dessus du par ({{.Par}})"
  many: "{{.Count}} tours au-dessus du par ({{.Par}})"
  other: "{{.Count}} tours au-dessus du par ({{.Par}})"
ParMeans: "Par : les tours avec une mémoire parfaite."
MarksKey: 🟩 paire · ⬜ malchance
MarksKeySlip: "🟥 oubli : carte oubliée"
LastPair: "Dernière paire : {{.Text}}"
SlipsAndLuck: "Oublis (carte oubliée ou temps écoulé) : {{.Slips}} · Malchance (deux nouvelles cartes) : {{.Unlucky}}"
Forfeited: Tous les autres ont quitté la partie.
NoContest: Personne n’a retourné de carte, donc cette partie ne compte pas.
RatingsUnmoved: En un jour, les parties contre la même personne comptent de moins en moins, et plus du tout après trois.
Stalled: "Aucune nouvelle carte n’a été retournée depuis longtemps : ce sont donc les points qui décident."
Wins: "{{.Name}} gagne !"
Draw: Égalité !
Ratings: "Elo : {{.List}}"
QuitBy: "{{.Name}} a mis fin à la partie."
TotalPoints: "Ton total de points : {{.Points}}"
Goodbye: À bientôt !
GameOver: La partie est terminée.
Abandoned: Cette partie est restée inachevée.

# Lobbies and challenges
Lobby: "{{.Name}} cherche du monde pour jouer. Les inscriptions ferment {{.When}}."
LobbyPlayers: "À la table ({{.Number}}/{{.Max}}) : {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} te défie au Memory ! Le défi expire {{.When}}."
Declined: "{{.Name}} a refusé le défi."
Withdrawn: La partie a été annulée.
Lapsed: La partie n’a pas commencé à temps et a été annulée.

# The daily board
DailyTitle: Memory du jour n° {{.Day}}
Streak:
  one: "Série : {{.Count}} jour"
  many: "Série : {{.Count}} jours"
  other: "Série : {{.Count}} jours"
DailyDone: Un nouveau plateau arrive demain.
DailyNextReady: "Un nouveau jour a commencé : le prochain plateau t’attend avec `/memory daily`."
DailyWaits: Le jour de ce plateau n’a pas encore commencé sur ce serveur. Il comptera ici {{.When}}.
DailyUsed: Tu as déjà eu ton essai sur le plateau du jour. Reviens demain pour le prochain.

# Races
ModeRace: Course
RaceTitle: Course de Memory
RaceRound: Manche {{.Number}}
RaceRules: Chacun a un essai, avec les mêmes cartes. Le plus de paires l’emporte, puis le moins de tours, puis le meilleur temps.
RaceOver: Cette course est terminée.
RaceEmpty: Personne n’est classé.
RaceTotals:
  one: Total après {{.Count}} manche
  many: Total après {{.Count}} manches
  other: Total après {{.Count}} manches
RaceNextUntil: La manche suivante peut être lancée jusqu’à {{.Time}}.
LineRaceEnds: La course finit {{.When}}.
LineRacePlace: N° {{.Number}} · fin {{.When}}
RacePlaceSoFar: "Ta place actuelle : {{.Number}}"
LineRaceUnranked: Tu es hors classement ici.
RaceFinalPlace: "Ta place finale : {{.Number}}"
RaceYourPlace: "Ta place dans cette manche : {{.Number}} sur {{.Max}}"
RaceYourTotal: "Ta place au total : {{.Number}} ({{.Score}})"
RaceNoPlace: Tu n’as pas de place dans cette manche.
RaceRunning: Une course est en cours dans ce salon.
RaceFull: Cette course est complète.
RaceTryUsed: Tu as déjà eu ton essai dans cette manche.
RaceEndAsk: Terminer cette manche maintenant, pour tous ceux qui jouent ?
RaceEnded: Tu as terminé la manche.
RaceNotKept: Le classement de cette course n’est plus conservé.
RoundDealt: La manche suivante a déjà été lancée.
NotYourRace: Seuls {{.Name}} ou un membre avec Gérer les messages peuvent finir cette course ou lancer la manche suivante.
AdviseJoinRace: Rejoins la course en cours avec `/memory race`.
BadDuration: Indique une durée de `10s` à `10m`, comme `90s` ou `3m`. Un nombre seul désigne des secondes.
ButtonPlay: Jouer
ButtonEndRace: Terminer
ButtonConfirmEndRace: Oui, terminer
ButtonKeepRacing: Laisser la course continuer
ButtonNextRound: Manche suivante
ButtonMyPlace: Ma place
DescribeRace: Une course pour tout le salon, sur des plateaux privés
DescribeDuration: Durée de la course, de 10s à 10m. Par défaut 3m

# Buttons
ButtonQuit: Abandonner
ButtonConfirmQuit: Oui, abandonner
ButtonKeepPlaying: Continuer à jouer
ButtonPlayAgain: Rejouer
ButtonPlayPrivately: Jouer en privé
ButtonCardsAlone: Cartes seules
ButtonShowGrid: Voir la grille
ButtonJoin: Rejoindre
ButtonLeave: Quitter
ButtonBegin: Commencer
ButtonAccept: Accepter
ButtonDecline: Refuser
ButtonShare: Partager
ButtonPrevious: Précédent
ButtonNext: Suivant
ButtonExport: Exporter
ButtonDelete: Supprimer
ButtonConfirmDelete: Oui, supprimer mes données
ButtonConfirmReset: Oui, réinitialiser
ButtonCancel: Annuler

# Refusals
NoGame: Il n’y a pas de partie dans ce salon. Lances-en une avec `/memory start`.
BusyGame: "{{.Name}} a une partie en cours ici."
BusyLobby: "{{.Name}} a un salon d’attente ouvert ici."
BusyLobbyUntil: Il ferme {{.When}}.
GameEnded: Cette partie est terminée, ou n’est pas dans ce salon.
NotYours: Tu ne peux pas arrêter cette partie.
QuitAnother: Cela terminerait une autre partie ({{.Value}}), pas celle que tu viens de jouer. Si c’est voulu, retape `/memory quit`.
ChallengePending: Aucune partie n’a commencé ici. Un défi attend que {{.Name}} l’accepte.
OnlyInvited: Seul {{.Name}} peut accepter ce défi.
NotRivals: Cette revanche oppose deux autres joueurs.
NobodySees: Ce serveur ne montre mes réponses qu’à toi, donc personne ne pourrait te rejoindre. Joue en solo ou avec `computer`, ou demande à un admin de m’ajouter.
AdvisePick: Continue avec `/memory pick`, ou retrouve-la avec `/memory board`.
AdviseJoin: Retrouve-le avec `/memory board`, et appuie sur Rejoindre.
AdviseQuit: Tu peux y mettre fin avec `/memory quit`.
AdviseForfeit: Tu peux abandonner avec `/memory quit`.
AdviseWait: Un membre avec Gérer les messages peut y mettre fin, et tout le monde {{.When}} si personne ne joue.
AdviseStart: Lances-en une autre avec `/memory start`.
AdviseCurrent: Retrouve celle en cours avec `/memory board`.
AdviseDaily: Retrouve le plateau du jour avec `/memory daily`.
SavedByNewer: Une version plus récente de moi a enregistré des données nécessaires, et je n’y touche pas. Demande à mon hébergeur de me mettre à jour.
DiscordRefused: Discord ne me laisse pas afficher cela ici, peut-être à cause de la modération automatique du serveur.
DiscordMalformed: Discord n’a pas accepté ma réponse. L’erreur vient de moi, alors préviens mon hébergeur.
FileRefused: Discord ne m’a pas laissé joindre le fichier ici. Réessaie là où j’ai la permission Joindre des fichiers.
WrongChannel: "Sur ce serveur, le Memory se joue dans : {{.List}}"
NotBegun: La partie n’a pas encore commencé.
AlreadyBegun: La partie a déjà commencé.
NotYourTurn: Ce n’est pas ton tour. Attends {{.Name}}.
ComputersTurn: Ce n’est pas ton tour. Attends l’ordinateur.
NotPlaying: Tu ne participes pas à cette partie.
Revealing: Attends un instant, que tout le monde puisse voir ces deux cartes.
FirstCardUp: La carte {{.Card}} est déjà retournée, alors n’en choisis qu’une de plus.
SameCard: C’est deux fois la même carte. Choisis une deuxième carte différente.
Matched: La carte {{.Card}} fait déjà partie d’une paire trouvée. Choisis une carte face cachée.
AlreadySeated: Tu as déjà rejoint cette partie.
LobbyFull: Cette partie est complète.
NotYoursToBegin: C’est à {{.Name}} de commencer cette partie.
TooFewPlayers: Attends qu’une deuxième personne rejoigne la partie.
AlreadyShared: Tu viens de partager ce résultat ici.
Unreadable: Je ne comprends pas de quelle carte il s’agit. Indique la ligne, puis la colonne, comme `2,3`.
Incomplete: Il faut une ligne et une colonne pour désigner une carte, comme `2,3`.
Lettered: Les lignes et les colonnes portent des numéros, pas des lettres. Indique la ligne, puis la colonne, comme `2,3`.
TooManyCards: Un tour ne compte que deux cartes, comme `2,3 1,3`.
OffBoard: C’est en dehors du plateau. Les lignes vont de 0 à {{.Rows}} et les colonnes de 0 à {{.Cols}}, comme `2,3`.
OpponentAndComputer: Choisis `opponent` ou `computer`, mais pas les deux.
ModeAndRival: Une partie avec `opponent` ou `computer` se joue en `versus`, donc pas en `{{.Mode}}`. Retire l’option `mode`.
OpponentIsYou: Tu ne peux pas te défier toi-même. Essaie `mode:solo`.
OpponentIsBot: Tu ne peux pas défier un bot. Utilise l’option `computer` pour jouer contre moi.
NobodyHere: Personne d’autre ne peut te rejoindre dans ce message privé. Essaie l’option `computer`, ou joue sur un serveur ou dans un groupe.
TooFewFaces: Il n’y a pas assez de motifs différents dans `{{.Faces}}` pour un plateau de {{.Size}}. Choisis un plateau plus petit ou d’autres motifs.
BadOption: Je ne connais pas cette valeur pour `{{.Option}}`. Choisis-en une dans la liste.
TooFast: Tu vas trop vite. Attends un instant et réessaie.
Busy: J’ai trop à faire ici en ce moment. Rien n’a changé, alors réessaie dans un instant.
NotSaved: Je n’arrive pas à accéder à mon stockage pour le moment, donc l’action n’a pas abouti. Réessaie dans un instant.
Trouble: Un problème est survenu de mon côté. Réessaie.
Unknown: Je ne connais pas cette commande ou ce bouton. Consulte `/memory help`.


# Help
HelpRules: "**Memory** : retourne deux cartes par tour. Une paire vaut un point. Sinon elles se recachent, alors retiens-les !"
HelpStart: solo, duel, paquets
HelpPick: "ligne, colonne : `2,3`"
HelpDaily: un essai par jour
HelpRace: tous en même temps
HelpPractice: apprendre un paquet
HelpPreferences: affichage
HelpPrivacy: tes données
ButtonStart: Lancer une partie

# Private boards, and playing by ear
DescribePrivate: "Un plateau rien qu’à toi : en solo ou contre l’ordinateur"
DescribePreferences: Voir ou changer l’affichage de tes parties
DescribeDisplay: Une grille avec des boutons, les cartes seules, ou des mots pour un lecteur d’écran
ChoiceBoard: "Plateau : une grille, avec des boutons"
ChoiceCards: "Cartes seules : des boutons illustrés"
ChoiceWords: "Mots : pour un lecteur d’écran"
ChoiceAsServer: Au choix de chaque serveur
DisplayIsBoard: Tes parties privées ont une grille au-dessus des boutons. Pour les cartes illustrées seules, choisis `display:cards`, et pour un lecteur d’écran, `display:words`.
DisplayIsCards: Tes parties privées ne montrent que les cartes. Pour la grille, choisis `display:board`, et pour un lecteur d’écran, `display:words`.
DisplayIsWords: "Tes parties sont racontées en mots. Joue à ton rythme avec `/memory start private:true` ou `/memory daily`. Une partie en cours change à ta prochaine commande tapée, comme `/memory board`."
PrivateAlone: Un plateau privé n’est visible que par toi, donc personne d’autre ne peut y jouer. Retire `mode` et `opponent`, ou `private`.
BusyPrivate: Tu as une partie privée en cours ici.
AdvisePrivate: "Tu peux jouer en solo ici avec `/memory start private:true`."
NobodySeesTyped: Ce serveur ne montre mes réponses qu’à toi, utilise donc les boutons du plateau.
LineQuitOneTry: Quitter ? C’est ton seul essai.
LineFaceDown: "Face cachée :"
LinePairsLeft:
  one: Il reste {{.Count}} paire
  many: Il reste {{.Count}} paires
  other: Il reste {{.Count}} paires
WordsNewBoard: Un nouveau plateau de {{.Rows}} lignes et {{.Cols}} colonnes, comptées depuis 0. Touche une carte, ou tape `/memory pick 2,3` pour la ligne 2, colonne 3.
WordsYou: Tu as retourné {{.Cards}}.
WordsComputer: L’ordinateur a retourné {{.Cards}}.
WordsFaceAt: "{{.Face}} en {{.Card}}"
WordsAnd: "{{.First}} et {{.Second}}"
WordsPair: Une paire !
WordsYourTurn: À toi.
WordsScore: Tu as {{.Points}}, et l’ordinateur a {{.Number}}.
WordsFaceDown: "Face cachée : {{.List}}."
WordsRow: "ligne {{.Number}} : {{.List}}"
WordsWholeRow: toute la ligne {{.Number}}

# Decks
DeckUnknown: Il n’y a pas de paquet nommé {{.Name}} ici. Choisis-en un dans la liste.
DeckGone: Ce paquet a été retiré ou modifié depuis.
DeckGoneSince: Le paquet {{.Name}} a été retiré. Choisis d’autres cartes pour une nouvelle partie ou course.
DeckDamaged: Le paquet {{.Name}} est endommagé. La personne qui l’a créé peut l’ajouter de nouveau.
DeckAndFaces: Choisis `deck` ou `faces`, pas les deux.
DeckTooSmall: Un plateau {{.Size}} demande {{.Min}} paires sans face commune, et ce paquet n’en a que {{.Number}}.
DeckMissed: D’abord ratées
DeckNeverFound: Jamais trouvées
DeckMore: "… et {{.Number}} de plus"
DeckPairs:
  one: "{{.Count}} paire"
  many: "{{.Count}} paires"
  other: "{{.Count}} paires"
DeckAdded: "{{.Name}} ajouté : {{.Value}}, pour des plateaux jusqu’à {{.Size}}. Joue-le avec `/memory start` et son option `deck`."
DeckAddedOwn: "{{.Name}} ajouté : {{.Value}}, pour des plateaux jusqu’à {{.Size}}. Apprends-le avec `/memory practice`, ou joue-le avec `/memory start private:true` et l’option `deck`."
DeckOwnInPublic: "{{.Name}} est un paquet à toi : sur un serveur, personne d’autre ne peut le voir. Utilise `/memory start private:true` ou `/memory practice`."
DeckOfAnother: Ce paquet appartient à une autre personne, qui seule peut le distribuer.
DeckListTitleOwn: Tes paquets ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Tu n’as pas encore de paquets à toi. Crées-en un avec `/memory deck add`.
DeckTooManyOwn: Tu peux avoir au plus {{.Max}} paquets à toi. Retires-en un d’abord.
DeckOwnFull: Tes paquets peuvent contenir {{.Max}} Mo en tout. Retires-en un, ou prends un fichier plus petit.
DeckReplaceAsk: Il y a déjà un paquet nommé {{.Name}} ({{.Old}}). Le remplacer par celui-ci ({{.New}}) ?
DeckReplaced: "{{.Name}} remplacé. Il a maintenant {{.Value}}."
DeckKept: "{{.Name}} reste tel quel, avec {{.Value}}."
DeckRemoveAsk: Retirer {{.Name}} ({{.Value}}) ? Les parties en cours continuent. C’est irréversible.
DeckRemoved: "{{.Name}} retiré."
DeckExported: "Voici {{.Name}} : {{.Value}}."
DeckListTitle: Paquets de ce serveur ({{.Number}}/{{.Max}})
DeckListEmpty: Ce serveur n’a pas encore de paquets à lui. Crées-en un avec `/memory-admin deck add`.
DeckListBuiltIn: "Intégrés : {{.List}}"
DeckFirstPairs: Les premières paires, telles que je les ai lues
DeckLeftOut: Écarté
DeckCheck: Gardé, mais à vérifier
DeckLine: "Ligne {{.Number}}, {{.Cause}} : {{.Text}}"
DeckLineTitle: un titre
DeckLineHeader: un en-tête
DeckLineComment: un commentaire
DeckLineNoText: une face est sans texte
DeckLineLongFace: une face dépasse {{.Max}} caractères
DeckLineRepeated: la même paire figure déjà
DeckLineBadQuotes: un guillemet n’est pas fermé
DeckLineExtraCell: un séparateur de trop
DeckLineOneFace: une seule face, qui fait paire avec elle-même
DeckLineProse: hors de la liste
DeckLineNoPartner: une seule face
DeckHiddenSheet: "Une feuille masquée : {{.Text}}"
DeckLessons: "Leçons ({{.Number}}) : {{.List}}"
DeckColumnsLeftOut: "Colonnes écartées : {{.List}}"
DeckLinesLeftOut: "Lignes écartées : {{.Number}}"
DeckMediaDropped: Les images et les sons ont été écartés.
DeckSharedTitle: Paires qui partagent une face
DeckShared: "Lignes {{.List}} : {{.Face}}"
DeckSaved: "{{.Name}} est enregistré, avec {{.Value}}."
DeckServerFull: Les paquets d’un serveur contiennent au plus {{.Max}} Mo de paires en tout. Retires-en un d’abord.
DeckTooLarge: Un fichier fait au plus {{.Max}} Mo. Divise-le, ou exporte-le sans les médias.
DeckUnpacksTooLarge: Décompressé, ce fichier dépasse {{.Max}} Mo, ou ce qu’un paquet peut contenir. Ne garde que les faces.
DeckOtherFormat: Je lis le texte, les classeurs .xlsx sans mot de passe et les paquets Anki. Enregistre ce fichier en .xlsx ou en « CSV UTF-8 ».
DeckFileDamaged: Ce fichier est endommagé ou incomplet. Enregistre-le ou exporte-le de nouveau.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) n’est pas encore enregistré. Est-ce correct ?"
DeckDoubtColumns: Les faces pourraient être dans d’autres colonnes.
DeckDoubtHeader: "La ligne {{.Number}} peut être un en-tête ou une paire : {{.Text}}"
DeckDoubtSeparator: "La ligne {{.Number}} pourrait être coupée autrement : {{.Text}}"
DeckDoubtLone: "La ligne {{.Number}} n’a qu’une face : {{.Text}}"
DeckDoubtNumbers: "Le nombre de la ligne {{.Number}} fait peut-être partie de la carte : {{.Text}}"
DeckDoubtAlike: Chaque ligne ferait paire avec elle-même.
DeckDoubtLeftOut: "Beaucoup de lignes sont écartées, comme la ligne {{.Number}} : {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Première face : colonne {{.Value}}"
DeckSecondFace: "Seconde face : colonne {{.Value}}"
DeckSplitAt: Couper à {{.Text}} comme dans {{.Value}}
DeckSplitTab: Couper aux tabulations
DeckSplitSpace: Couper à un espace
DeckSplitGap: Couper aux grands espaces
DeckSplitFirstComma: Couper à la 1re virgule seulement
DeckSplitLines: Faces sur des lignes alternées
DeckSplitNone: Chaque ligne est sa propre paire
DeckLoneItself: "Face seule : paire avec elle-même"
DeckLoneHeading: "Face seule : nom d’une leçon"
DeckLoneContinues: "Face seule : suite de la ligne avant"
DeckLoneSkipped: "Face seule : écartée"
ButtonHeader: En-tête
ButtonNumbers: Nombres
ButtonSave: Valider
DeckNotStored: Rien n’a été enregistré.
DeckBadName: Le nom d’un paquet compte de 1 à {{.Max}} caractères.
DeckNameTaken: Le nom {{.Name}} est intégré. Choisis-en un autre.
DeckNotOwn: "{{.Name}} est un paquet intégré, qu’on ne peut pas retirer."
DeckTooMany: Un serveur a au plus {{.Max}} paquets. Retires-en un d’abord.
DeckNoRoom: L’espace que l’hébergeur du bot accorde à ces paquets est plein. Retire un paquet, ou demande-lui d’augmenter `deck_storage`.
DeckLapsed: Cet envoi n’est plus en attente. Il expire après une heure, ou quand le paquet change. Pour l’utiliser, ajoute-le de nouveau.
DeckTooManyPairs: Un paquet a au plus {{.Max}} paires. Divise-le.
DeckNotUnicode: La ligne {{.Number}} n’est pas en UTF-8. Enregistre le fichier en « CSV UTF-8 ».
DeckBadHeader: La ligne {{.Number}} de l’en-tête d’Anki a une valeur que je ne connais pas.
DeckOneLine: Toutes les cartes sont sur une ligne. Exporte-les avec un saut de ligne entre elles.
DeckBadColumns: Indique `columns` par deux nombres différents, comme `1,3`.
DeckNoSuchColumn: La colonne {{.Number}} est vide.
DeckNoPairs: Je n’ai trouvé aucune paire. Écris-en une par ligne, comme `der Hund = dog`.
DeckNoDownload: Je n’ai pas pu récupérer ce fichier sur Discord. Joins-le de nouveau.
DeckFormTooLate: J’ai été trop lent à ouvrir le formulaire. Réessaie.
SettingSize: "Taille : {{.Value}}"
SettingDeck: "Paquet : {{.Value}}"
SettingDeckGone: "{{.Name}} (retiré, donc des lettres)"
SettingSizeUnfilled: "{{.Size}}, car le paquet a trop peu de paires pour {{.Value}}"
ButtonConfirmReplace: Oui, remplacer
ButtonConfirmRemove: Oui, retirer
# The form
DeckFormTitle: Nouveau paquet
DeckFormLabel: Une paire par ligne
DeckFormHint: Mets = entre les faces, ou colle depuis un tableur. Une ligne comme « # Unité 1 » ouvre une leçon.
# Descriptions
DescribeDeck: Jouer avec un paquet de mots ou d’images
DescribeDecks: Les cartes propres à ce serveur
DescribeDeckAdd: Créer un paquet avec un fichier ou un formulaire
DescribeDeckList: Lister les paquets
DescribeDeckExport: Obtenir un paquet en CSV
DescribeDeckRemove: Retirer un paquet
DescribeDeckName: Le nom du paquet
DescribeDeckFile: Une liste, un CSV, un classeur Excel, ou un export d’Anki ou de Quizlet
DescribeDeckColumns: Les colonnes des faces, comme 1,3
DescribeDefaultSize: La taille quand aucune n’est choisie
DescribeDefaultDeck: Le paquet quand aucun n’est choisi, ou default

# Lessons
LessonUnknown: "{{.Name}} n’a pas de leçon nommée {{.Lesson}}. Choisis-en une dans la liste."
LessonsNone: "{{.Name}} n’a pas de leçons, donc n’indique pas `lesson`."
LessonGone: Cette leçon de {{.Name}} a été renommée ou retirée.
LessonNeedsDeck: Une `lesson` fait partie d’un paquet, donc choisis aussi un `deck`.
LessonTooSmall: Un plateau {{.Size}} demande {{.Min}} paires sans face commune, et cette leçon n’en a que {{.Number}}.
LessonNone: aucune leçon
SettingLesson: "Leçon : {{.Value}}"
SettingLessonGone: "{{.Name}} (retirée, donc tout le paquet)"

# Editing a deck
DeckEditHint: Modifie, ajoute ou supprime des lignes. Une ligne comme « # Unité 1 » ouvre une leçon.
DeckNotEditable: "{{.Name}} est un paquet intégré, qu’on ne peut pas modifier. Exporte-le, et ajoute ta version sous un autre nom."
DeckEditTooLong: "{{.Name}} ne tient pas dans le formulaire, limité à {{.Max}} caractères."
DeckEditByLesson: Indique une `lesson` pour les modifier une à une.
DeckEditByFile: Tu peux aussi utiliser `{{.Command}} export`, modifier le fichier, et le donner à `{{.Command}} add` sous le même nom. La progression des révisions est conservée.
DeckEditAsk: Enregistrer ces modifications de {{.Name}} ?
DeckEditSame: Rien n’a changé dans {{.Name}}.
DeckEditLapsed: Cette modification n’est plus en attente. Refais-la.
DeckEditOvertaken: "{{.Name}} a été modifié pendant que ton formulaire était ouvert, donc rien n’a été enregistré. Ton texte est joint."
DeckEditAdded: Ajoutées ({{.Number}})
DeckEditChanged: Modifiées ({{.Number}})
DeckEditRemoved: Retirées ({{.Number}})
DeckEditOrder: Seul l’ordre des paires change.
# Descriptions
DescribeOwnDecks: Tes propres cartes
DescribeDeckEdit: Modifie un paquet dans un formulaire
DescribeLesson: Seulement cette leçon du paquet
DescribeDefaultLesson: La leçon de ce paquet, ou default pour tout le paquet

# Practice
PracticeTitle: Révision
LineOneEachSide: Choisis-en une par côté.
LineNowRight: Puis sa réponse, à droite.
LineNowLeft: Puis sa question, à gauche.
LineRight: Correct !
LineWrong: Pas une paire. Réessaie.
LineCleared: Plateau terminé !
PracticeDue: "À revoir : {{.Number}}"
PracticeNew: "Nouvelles du jour : {{.Number}}"
PracticeKnown: "Sues : {{.Number}} sur {{.Max}}"
PracticeSeen: "Vues : {{.Number}}"
PracticeDone: C’est tout pour aujourd’hui.
PracticeNextDue: Les prochaines paires sont à revoir {{.When}}.
PracticeWatched: Les admins de ce serveur voient ta progression dans ce paquet.
PracticeEnded: Cette révision est terminée.
PracticeWhich: Choisis un `deck` à réviser, comme `flags`, ou crée le tien avec `/memory deck add`.
PracticeDeckGone: Le paquet {{.Name}} a été retiré, ou n’est pas à toi. Choisis-en un autre avec `/memory practice`.
PracticeAlike: Chaque paire de {{.Name}} a deux fois la même face, donc il n’y a rien à apprendre. Joue-le avec `/memory start`, ou choisis un paquet comme `flags`.
ButtonStop: Arrêter
ButtonGoOn: Continuer
ButtonMoreNew: D’autres nouvelles paires
ButtonPractiseThese: Réviser ces paires
WordsPracticeBoard: Appuie sur une question, puis sur sa réponse. Une réponse est en trop.
WordsRight: "Correct : {{.First}} va avec {{.Second}}."
WordsWrong: "Faux : {{.First}} ne va pas avec {{.Second}}."
WordsChosePrompt: Tu as choisi {{.Face}}. Appuie maintenant sur sa réponse.
WordsChoseAnswer: Tu as choisi {{.Face}}. Appuie maintenant sur sa question.
WordsPrompts: "Questions : {{.List}}."
WordsAnswers: "Réponses : {{.List}}."
WordsPrompt: "Question : {{.Face}}"
WordsAnswer: "Réponse : {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} est un paquet intégré. Un rapport ne porte que sur les paquets propres à ce serveur."
ReportNone: Personne n’a encore révisé ce paquet. Les membres le peuvent avec `/memory practice`.
ReportThisWeek: "Ont révisé cette semaine : {{.Number}} sur {{.Max}}"
ReportMostMissed: Les plus souvent ratées
ReportSpread: Membres, selon le pourcentage qu’ils savent
# Descriptions
DescribePractice: Apprends un paquet, en privé. Ce que tu rates revient
DescribePracticeDeck: Le paquet à apprendre. Par défaut, ton dernier
DescribeReport: Vois où en sont les membres dans un paquet

# Events
EventRound: Manche {{.Number}} sur {{.Max}}
EventRoundOver: Cette manche est terminée.
EventNextRound: "Manche suivante : {{.When}}"
EventPodium: Classement final
EventTieBreak: En cas d'égalité, la place à la dernière manche départage.
EventScored: Les places comptent dans `/memory leaderboard by:events`.
HintEvents: Une place finale à un événement de ce serveur rapporte 10, 8, 6, 5, 4, 3, 2 ou 1.
EventAdded: L’événement est programmé.
EventRounds:
  one: "{{.Count}} manche de {{.Length}}"
  many: "{{.Count}} manches de {{.Length}}"
  other: "{{.Count}} manches de {{.Length}}"
EventZone: Affiché à ton heure. Je lis `when` dans le fuseau du serveur, `{{.Zone}}`, que `/memory-admin settings` permet de changer.
EventsNone: Ce serveur n’a aucun événement. Ajoutes-en un avec `/memory-admin event add`.
EventRunning: En cours
EventRemoveAsk: "{{.Name}} est en cours. Le terminer pour tous ceux qui jouent, et le retirer ?"
EventRemoved: J’ai retiré {{.Name}}.
EventUnknown: Ce serveur n’a pas cet événement. `/memory-admin event list` les montre tous.
EventNameTaken: Un événement s’appelle déjà {{.Name}}. Retire-le d’abord, ou choisis un autre nom.
EventsFull: Un serveur peut avoir {{.Max}} événements au maximum. Retires-en un d’abord.
EventBadName: Le nom d’un événement doit faire de 1 à {{.Max}} caractères.
EventBadRounds: Indique `rounds` de 1 à {{.Max}}.
EventBadDuration: Indique une durée de `10s` à `7d`, comme `3m`, `2h` ou `5d`. Un nombre seul désigne des secondes.
EventOverlaps: Cela prend `{{.Length}}` avec les pauses, et déborderait sur le départ suivant. Choisis une `duration` plus courte, moins de `rounds` ou un `every` plus long.
EventRoleEveryone: Je ne mentionne jamais tout le monde. Choisis un rôle pour ceux qui veulent être prévenus.
EventRoleNotYours: "{{.Role}} ne peut pas être mentionné, et il te manque **Mentionner tout le monde** là-bas. Dans Paramètres du serveur, sous Rôles, autorise tout le monde à le mentionner."
EventRoleNotMine: "{{.Role}} ne peut pas être mentionné, et il me manque **Mentionner tout le monde** dans {{.Channel}}. Accorde-la-moi, ou autorise tout le monde à mentionner ce rôle."
EventPaused: "En pause : aucun joueur aux {{.Number}} derniers départs."
EventMissed: "Sauté la dernière fois : j’avais plus d’une heure de retard."
EventChannelGone: "Non publié la dernière fois : le salon a été supprimé."
EventForbidden: "Non publié la dernière fois : je ne peux pas y lire ou écrire."
EventThreadLocked: "Non publié la dernière fois : le fil est verrouillé."
EventRefused: "Non publié la dernière fois : refusé par Discord, peut-être pour son nom."
EventBarred: "Non publié la dernière fois : `/memory-admin channels` exclut ce salon."
EventNoDeck: "Non publié la dernière fois : paquet ou leçon disparu ou trop petit."
ButtonResumeEvent: Reprendre {{.Name}}
WhenUnread: Je ne comprends pas « {{.Word}} ». Essaie `vendredi 19h` ou `15 janvier 19h30`.
WhenDayOrMonth: Dans `{{.Date}}`, chaque nombre peut être le mois. Nomme le mois, comme dans `15 janvier`.
WhenMorningOrEvening: Cela peut être `{{.Morning}}` ou `{{.Evening}}`. Écris l’un des deux.
WhenNoDate: Cette date n’existe pas. Écris-la comme `15/01/2027`.
WhenNoTime: Ajoute une heure, comme `19h`.
WhenBadTime: Cette heure n’existe pas. Écris-la comme `19h30`.
WhenPast: Cette heure est passée dans le fuseau du serveur.
WhenTooFar: C’est dans plus de deux ans.
WhenOtherWeekday: Le `{{.Date}}` est un {{.Weekday}}. Corrige la date ou le jour.
WhenOtherRepeat: "`when` et `every` se contredisent sur la répétition."
WhenWhichRepeat: À quelle fréquence cela se répète-t-il ? À choisir dans `every`.
WhenMonthlyWeekday: Un événement mensuel garde sa date, pas son jour de semaine. Indique-la, comme `15 janvier 19h`.
WordsWeekdays: lundi, mardi/mar, mercredi, jeudi, vendredi, samedi, dimanche
WordsMonths: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
WordsToday: aujourd'hui/aujourdhui/auj
WordsTomorrow: demain
WordsNow: maintenant/tout de suite
WordsNext: prochain
WordsMorning: matin/matins/mat
WordsAfternoon: après-midi/après midi/aprem
WordsNight: soir/soirs/en soirée
WordsTonight: ce soir
WordsEach: chaque/tous les/les
WordsDaily: quotidien/chaque jour/tous les jours
WordsWeekly: hebdomadaire/hebdo/chaque semaine/toutes les semaines
WordsMonthly: mensuel/chaque mois/tous les mois
WordsFiller: à/le/l/du/de/dès/à partir/ce/cet/h/heure/heures
DescribeEvent: Soirées jeux et devoirs qui se lancent tout seuls
DescribeEventAdd: Me faire publier une course à heure fixe
DescribeEventList: Voir les événements de ce serveur
DescribeEventRemove: Retirer un événement
DescribeEventName: Le nom de l’événement
DescribeEventChannel: Où le publier
DescribeEventWhen: Dans le fuseau du serveur, comme 19h, vendredi 19h ou 15 janvier 19h30
DescribeEventEvery: Sa répétition. Par défaut aucune
DescribeEventRounds: Nombre de manches à la suite. Par défaut 1
DescribeEventDuration: Durée de chaque manche, de 10s à 7d. Par défaut 3m
DescribeEventRole: Un rôle à mentionner au départ
ChoiceEvents: Événements
ChoiceEveryDay: Chaque jour
ChoiceEveryWeek: Chaque semaine
ChoiceEveryMonth: Chaque mois

# Leaderboards
LeaderboardTitle: Classement
LeaderboardEmpty: Personne ne figure encore dans ce classement.
LeaderboardAbsent: "{{.Name}} ne figure pas encore dans ce classement."
LeaderboardPlayers:
  one: "{{.Count}} personne"
  many: "{{.Count}} personnes"
  other: "{{.Count}} personnes"
HintPoints: Chaque paire vaut un point. Lance une partie avec `/memory start`.
HintRating: Le classement Elo vient des parties entre personnes. Utilise `/memory start` avec `mode:versus` ou `opponent`.
HintPar:
  one: Moyenne des tours au-dessus du par dans les parties récentes en `mode:solo`. Il faut {{.Count}} partie pour entrer au classement.
  many: Moyenne des tours au-dessus du par dans les parties récentes en `mode:solo`. Il faut {{.Count}} parties pour entrer au classement.
  other: Moyenne des tours au-dessus du par dans les parties récentes en `mode:solo`. Il faut {{.Count}} parties pour entrer au classement.
HintStreak: Jours d’affilée avec un `/memory daily` terminé.
ScorePoints:
  one: "{{.Count}} point"
  many: "{{.Count}} points"
  other: "{{.Count}} points"
ScoreDays:
  one: "{{.Count}} jour"
  many: "{{.Count}} jours"
  other: "{{.Count}} jours"
NoSize: "`size` ne s’applique qu’aux classements selon les points et selon le par."

# Stats
StatsTitle: "Statistiques : {{.Name}}"
StatsNone: Pas encore de partie ici.
OwnStatsOnly: En message privé, tu ne peux voir que tes propres statistiques.
StatsTotals: "Parties : {{.Games}} · Points : {{.Points}} · Victoires : {{.Wins}}"
StatsRating: "Elo : {{.Rating}} ({{.Tally}})"
StatsUnrated: "Elo : pas encore calculé"
StatsTally: victoires {{.Wins}}, égalités {{.Draws}}, défaites {{.Losses}}
StatsDaily: "Meilleure série : {{.Best}} · Plateaux du jour : {{.Number}}"
StatsSolo: Solo, en tours au-dessus du par
StatsSize: "{{.Size}} : record {{.Best}}, moyenne {{.Mean}}, terminées {{.Finished}}, abandonnées {{.Abandoned}}"
StatsComputer: Contre l’ordinateur
StatsRecent: Dernières parties en solo, en tours au-dessus du par, la plus ancienne en premier

# The league, and past periods
HintLeague: Chaque `/memory daily` fini avant minuit vaut 10 points au par, un de moins par tour en trop, et au moins 1. À égalité, le meilleur temps l’emporte.
HintDailyBoard: Tours au-dessus du par dans `/memory daily`. À égalité, le meilleur temps l’emporte.
LeaderboardWasEmpty: Personne n’était dans ce classement.
LeaderboardWasAbsent: "{{.Name}} n’était pas dans ce classement."
NoSuchPeriod: Ce classement n’a pas cette `period`. Semaines et mois valent pour les points, la ligue et les événements, hier pour le plateau du jour.
LeagueEarned: "Ligue : +{{.Number}}"
LeagueMeans: "La ligue additionne les plateaux du jour : 10 points au par, 1 de moins par tour en trop."
LeagueLate: Fini après minuit, donc aucun point de ligue.
PeriodToday: Aujourd’hui
StatsTitles: "Titres de ligue : semaine {{.Weeks}}, mois {{.Months}}"
# Names of choices
ChoiceLeague: Ligue
ChoiceDailyBoard: Plateau du jour
ChoiceLastMonth: Mois dernier
ChoiceLastWeek: Semaine dernière
ChoiceYesterday: Hier

# Exclusion, export and usage
Excluded: "{{.Name}} ne figure plus dans les classements, podiums et récaps de ce serveur. Jouer reste possible, et ses scores sont gardés. Pour annuler, utilise cette commande avec `undo:true`."
ExclusionUndone: L’exclusion de {{.Name}} est levée, et ses scores comptent de nouveau.
NotExcluded: "{{.Name}} ne fait l’objet d’aucune exclusion ici, rien n’a donc changé."
ScoresExported: Voici les scores de ce serveur, une ligne par joueur.
ScoresTooLarge: Les scores sont trop volumineux pour être joints. Demande à l’hébergeur du bot de lancer `{{.Command}}`.
UsageTitle: Activité du {{.From}} au {{.To}}
UsageNone: Aucune partie ne s’est terminée ici sur cette période.
UsageTotals: "Parties : {{.Games}} · Joueurs au plus en un jour : {{.Number}}"
UsageToday: "Parties aujourd’hui : {{.Games}} · Joueurs aujourd’hui : {{.Number}}"
UsageLegend: "🟦 Parties (barres) · 🟡 Joueurs (courbe)"
UsageAxis: En bas, les jours du mois, jusqu’à aujourd’hui.
UsageWeek: Chaque jour de la semaine du {{.From}}
UsageGames: "Parties : {{.List}}"
UsagePlayers: "Joueurs : {{.List}}"
UsageAltText: "Graphique des parties et joueurs par jour. Parties par semaine, de la plus ancienne : {{.List}}. Joueurs au plus en un jour de chaque semaine : {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Exclure un joueur des classements
DescribeExcludePlayer: Qui exclure
DescribeExcludeUndo: Réintégrer le joueur, avec ses scores
DescribeExport: Obtenir les scores du serveur en CSV
DescribeUsage: Joueurs et parties par jour sur huit semaines

# The recap
RecapTitle: "Les meilleurs d’hier : Memory du jour n°{{.Day}}"
RecapOverPar: "Tours au-dessus du par : {{.Value}}"
RecapStreak:
  one: "Série du serveur : {{.Count}} jour"
  many: "Série du serveur : {{.Count}} jours"
  other: "Série du serveur : {{.Count}} jours"
RecapWeekChampion: Champion de la semaine dernière
RecapWeekChampions: Champions de la semaine dernière
RecapMonthChampion: Champion du mois dernier
RecapMonthChampions: Champions du mois dernier
RecapEvents: Les événements d’hier
ButtonPlayToday: Jouer le plateau du jour
# Setting it up
RecapTurnedOn: Le récap est activé. Je le publie dans {{.Channel}} après chaque jour où quelqu’un a fini le plateau du jour ou gagné un événement. Ce jour finit {{.When}}.
RecapRoleChosen: "{{.Role}} va au champion de la semaine dernière, et change de main chaque lundi."
RecapRoleDropped: Tu n’as pas donné de `role`, donc je reprends {{.Role}} et ne le donne plus.
RecapTurnedOff: Le récap est désactivé, et je reprends tout rôle que j’ai donné.
RecapHowTo: Donne un `channel` pour l’activer, et un `role` pour le champion de la semaine. `off` le désactive.
RecapOffAlone: Choisis `off` ou bien `channel` et `role`, pas les deux.
RecapNeedsChannel: Donne aussi le `channel` du récap.
RecapUnchanged: Rien n’a changé.
RecapNotText: Je ne peux pas publier dans {{.Channel}}, qui est une catégorie ou un forum. Choisis un salon textuel.
RecapBotAbsent: "Je ne suis pas membre de ce serveur, donc je ne peux ni publier ni donner de rôles. Ajoute-moi, puis réessaie : {{.Link}}"
RecapNotInThread: "{{.Channel}} est un fil privé où je ne suis pas. Mentionne-moi dans ce fil pour m’ajouter, ou accorde-moi **Gérer les fils**."
RecapLacks: Il me manque **{{.Permission}}** dans {{.Channel}}.
RecapGrantInChannel: Accorde-la-moi dans les paramètres du salon, sous Permissions.
PermissionView: Voir le salon
PermissionSend: Envoyer des messages
PermissionSendInThreads: Envoyer des messages dans les fils
RecapLacksRoles: Il me manque **Gérer les rôles**. Dans Paramètres du serveur, sous Rôles, accorde-la à mon rôle, ou donne-moi un rôle qui l’a.
RecapRoleAboveMe: "{{.Role}} n’est pas sous mon plus haut rôle. Dans Paramètres du serveur, sous Rôles, place-le sous le mien, ou donne-m’en un plus haut."
RecapYouLackRoles: Pour choisir un `role`, il te faut la permission Gérer les rôles.
RecapRoleAboveYou: "{{.Role}} n’est pas sous ton plus haut rôle, tu ne peux donc pas me le faire donner."
RecapRoleEveryone: Tout le monde a déjà ce rôle. Crées-en un nouveau pour le champion.
RecapRoleManaged: "{{.Role}} est géré par une intégration, personne ne peut le donner. Crée un nouveau rôle pour le champion."
RecapRolePowerful: "{{.Role}} permet de gérer ou de modérer, ce qu’aucun jeu ne devrait distribuer. Crée un nouveau rôle sans permissions."
RecapRolesUnread: Discord ne m’a pas envoyé les rôles. Réessaie dans un instant.
# In the settings
SettingRecap: "Récap : {{.Value}}"
SettingRecapRole: "Rôle de champion : {{.Value}}"
RecapIsOff: désactivé
RecapChannelGone: "Arrêté : le salon a été supprimé."
RecapChannelForbidden: "Arrêté : il me faut Voir le salon et Envoyer des messages."
RecapThreadForbidden: "Arrêté : il me faut Voir le salon, Envoyer des messages dans les fils, et une invitation si le fil est privé."
RecapThreadLocked: "Arrêté : le fil est verrouillé."
RecapPostRefused: Discord a refusé le dernier message, peut-être pour un nom.
RecapDamaged: "Arrêté : ses réglages étaient endommagés."
RecapRoleGone: "Arrêté : le rôle a été supprimé."
RecapRoleForbidden: "Arrêté : il me faut Gérer les rôles et un rôle plus haut."
RecapRoleGrew: "Arrêté : le rôle peut désormais gérer ou modérer."
RecapTwoFactor: "Arrêté : ce serveur exige l’A2F, que le propriétaire du bot doit activer sur son compte Discord."
RecapChampionAway: "{{.Name}} a quitté le serveur, et aura le rôle en revenant cette semaine."
RecapRoleNotBack: Je n’ai pas pu reprendre {{.Role}} à {{.Name}}.
RecapRetries: Je réessaie chaque jour, ou aussitôt si tu relances `/memory-admin recap`.
RecapResume: Corrige cela, puis relance `/memory-admin recap`.
# Descriptions
DescribeRecap: Publier les meilleurs du jour et le champion
DescribeRecapChannel: Où publier le récap
DescribeRecapRole: Un rôle pour le champion de la semaine
DescribeRecapOff: Désactiver le récap

# Privacy
PrivacyNotice: |-
  **Ce que je garde sur toi**
  Ton identifiant Discord et ton dernier nom ; tes points, résultats, cote, série et titres par serveur et en messages privés ; tes préférences, tes paquets et ta progression en révision ; tes parties et courses ; le rôle de champion que je t’ai donné ; et qui tu as défié ou affronté en dernier. Je ne lis jamais tes messages. Les admins peuvent exporter les scores de leur serveur, et voir ta progression dans ses paquets.
  **Exporter** t’envoie tout cela en fichier. **Supprimer** l’efface, te retire de tous les classements et parties en cours, et reprend ce rôle. Un serveur qui t’a exclu garde seulement ton identifiant. Je garde un hachage à clé un jour ou deux, pour que supprimer ne donne pas de second essai. Les messages publiés restent sur Discord, et les sauvegardes de l’hébergeur gardent tes données jusqu’à leur remplacement.
Exported: Voici ce que je conserve à ton sujet.
DeleteAsk: Supprimer tes points, ton Elo et ta série sur tous les serveurs, tes paquets et ta progression en révision, et quitter tes parties en cours ? Cette action est irréversible.
Deleted: Tes données ont été supprimées. Si tu rejoues, tu repartiras de zéro.
Cancelled: Annulé. Rien n’a changé.
AnsweredTooSoon: C’était rapide, donc rien n’a changé. Appuie de nouveau si c’est voulu.

# Server settings
ServerOnly: Cette commande ne fonctionne que sur un serveur.
NotAdmin: Il te faut la permission Gérer le serveur.
SettingsTitle: Paramètres de ce serveur
SettingsSaved: Enregistré.
SettingsDamaged: "Les paramètres enregistrés étaient endommagés : voici donc ceux par défaut."
SettingDelay: "Durée d’affichage : {{.Value}}"
SettingTimezone: "Fuseau horaire : {{.Value}}"
SettingDate: "Date du jour ici : {{.Value}}"
SettingDateMoved: Le nouveau fuseau a avancé la date, un nouveau plateau du jour a donc commencé.
SettingLanguage: "Langue : {{.Value}}"
SettingDisplay: "Affichage : {{.Value}}"
SettingChannels: "Salons : {{.Value}}"
AsDefault: "{{.Value}} (par défaut)"
AnyChannel: tous
BadDelay: Indique une durée de `100ms` à `1m`, comme `3s` ou `2.5`, ou bien `default`.
BadTimezone: Je ne connais pas ce fuseau horaire. Choisis-en un dans la liste, comme `Europe/Berlin`.
TooManyChannels: Les parties peuvent être limitées à {{.Max}} salons au maximum. Retires-en un d’abord.
ChannelNotListed: Ce salon n’est pas dans la liste. Utilise `add` pour limiter les parties aux salons de ton choix.
ChannelIsCategory: C’est une catégorie, on ne peut pas y jouer. Ajoute ses salons un par un.
ResetAskAll: Effacer les points, les Elo et les séries de **tout le monde** sur ce serveur ? Cette action est irréversible.
ResetAskPlayer: Effacer les points, le classement Elo et la série pour {{.Name}} sur ce serveur ? Cette action est irréversible.
ResetDoneAll: Les classements ont été effacés.
ResetDonePlayer: Les scores de cette personne ont été effacés.

# Descriptions of commands and options
DescribeMemory: Jouer au Memory, le jeu des paires
DescribeStart: Lancer une partie dans ce salon
DescribeSize: Lignes et colonnes du plateau
DescribeStyle: Ce que devient une paire trouvée
DescribeFaces: Les motifs des cartes
DescribeMode: Qui peut jouer
DescribeOpponent: Un membre à défier
DescribeComputer: Jouer contre l’ordinateur
DescribePick: Retourner une carte, ou deux
DescribeCard: Ligne et colonne, comme 2,3, ou deux cartes, comme 2,3 1,3
DescribeQuit: Arrêter ou quitter la partie
DescribeBoard: Ramener le plateau en bas du salon
DescribeDaily: Jouer le plateau du jour, en privé
DescribeLeaderboard: Voir qui est en tête
DescribeBy: Le critère de classement
DescribePeriod: La période prise en compte
DescribeStats: Voir les statistiques de quelqu’un
DescribePlayer: De qui afficher les statistiques
DescribePrivacy: Voir, exporter ou supprimer tes données
DescribeHelp: Comment jouer
DescribeAdmin: Configurer le Memory sur ce serveur
DescribeSettings: Afficher ou modifier les paramètres
DescribeDelay: Durée d’affichage d’un raté, comme 3s, ou default
DescribeTimezone: Le fuseau horaire où commencent les jours, les semaines et les mois
DescribeLanguage: La langue des messages publics
DescribeServerDisplay: L’aspect des parties publiques, et de celles des membres qui n’ont pas choisi
DescribeChannels: Limiter les parties à certains salons et à leurs fils
DescribeAdd: Autoriser les parties dans ce salon
DescribeRemove: Retirer ce salon de la liste
DescribeClear: Autoriser de nouveau les parties dans tous les salons
DescribeReset: Effacer les classements
DescribeResetPlayer: N’effacer que les scores de cette personne

# Names of choices
ChoiceSize:
  one: "{{.Size}} ({{.Count}} paire)"
  many: "{{.Size}} ({{.Count}} paires)"
  other: "{{.Size}} ({{.Count}} paires)"
ChoiceClassic: "Classique : les paires restent visibles"
ChoiceVanish: "Disparition : les paires quittent le plateau"
ChoiceLetters: Lettres
ChoiceDigits: Chiffres
ChoiceSymbols: Symboles
ChoiceEmoji: Émojis
ChoiceOpen: "Ouvert : tout le monde dans le salon"
ChoiceSolo: "Solo : rien que toi, contre le par"
ChoiceVersus: "Versus : de 2 à 6 personnes, à tour de rôle"
ChoiceEasy: Facile
ChoiceMedium: Moyen
ChoiceHard: Difficile
ChoicePerfect: Parfait
ChoicePoints: Points
ChoiceRating: Elo
ChoicePar: Par
ChoiceStreak: Série
ChoiceAllTime: Depuis toujours
ChoiceMonth: Ce mois-ci
ChoiceWeek: Cette semaine
ChoiceAuto: La langue du serveur
