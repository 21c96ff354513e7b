# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Français

LineSecondCard: Choisis maintenant une deuxième carte.
LineMatch: Les cartes sont identiques ! Tu marques un point !
LinePoints: "Tes points actuels : {{.Points}}"
LineMiss: Les cartes sont différentes ! Réessaie !
LineTimedOut: "{{.Name}} n’a pas joué à temps."
LineLeft: "{{.Name}} a quitté la partie."
LineTurn: "Tour : {{.Name}}"
TurnCount: "Tours : {{.Turns}}"
MorePlayers: et {{.Number}} de plus
ComputerName: Ordinateur ({{.Level}})
Someone: Quelqu’un
MenuRows: Cartes des lignes {{.Min}} à {{.Max}}

AllFound:
  one: Toutes les paires trouvées en {{.Count}} tour !
  many: Toutes les paires trouvées en {{.Count}} tours !
  other: Toutes les paires trouvées en {{.Count}} tours !
AllFoundPar:
  one: Toutes les paires trouvées en {{.Count}} tour, pour un par de {{.Par}}.
  many: Toutes les paires trouvées en {{.Count}} tours, pour un par de {{.Par}}.
  other: Toutes les paires trouvées en {{.Count}} tours, pour un par de {{.Par}}.
Flawless: "Aucun oubli : chaque raté était dû à la malchance. Une mémoire parfaite n’aurait pas fait mieux."
Stalled: "Aucune nouvelle carte n’a été retournée depuis longtemps : ce sont donc les points qui décident."
Wins: "{{.Name}} gagne !"
Draw: Égalité !
Ratings: "Elo : {{.List}}"
QuitBy: "{{.Name}} a mis fin à la partie."
TotalPoints: "Ton total de points : {{.Points}}"
Goodbye: À bientôt !
GameOver: La partie est terminée.
Abandoned: Cette partie est restée inachevée.

Lobby: "{{.Name}} cherche du monde pour jouer. Les inscriptions ferment {{.When}}."
LobbyPlayers: "À la table ({{.Number}}/{{.Max}}) : {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} te défie au Memory ! Le défi expire {{.When}}."
Declined: "{{.Name}} a refusé le défi."
Withdrawn: La partie a été annulée.
Lapsed: La partie n’a pas commencé à temps et a été annulée.

DailyTitle: Memory du jour n° {{.Day}}
DailyResult:
  one: "{{.Count}} tour, pour un par de {{.Par}}"
  many: "{{.Count}} tours, pour un par de {{.Par}}"
  other: "{{.Count}} tours, pour un par de {{.Par}}"
Streak:
  one: "Série : {{.Count}} jour"
  many: "Série : {{.Count}} jours"
  other: "Série : {{.Count}} jours"
DailyKey: 🟩 paire · ⬜ malchance · 🟥 oubli
DailyDone: Reviens demain pour le prochain plateau.

ButtonQuit: Abandonner
ButtonConfirmQuit: Oui, abandonner
ButtonKeepPlaying: Continuer à jouer
ButtonPlayAgain: Rejouer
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

NoGame: Il n’y a pas de partie dans ce salon. Lances-en une avec `/memory start`.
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

StatsTitle: "Statistiques : {{.Name}}"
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

Exported: Voici ce que je conserve à ton sujet.
DeleteAsk: Supprimer tes points, ton Elo et ta série sur tous les serveurs, et quitter tes parties en cours ? Cette action est irréversible.
Deleted: Tes données ont été supprimées. Si tu rejoues, tu repartiras de zéro.
Cancelled: Annulé. Rien n’a changé.

ServerOnly: Cette commande ne fonctionne que sur un serveur.
NotAdmin: Il te faut la permission Gérer le serveur.
SettingsTitle: Paramètres de ce serveur
SettingsSaved: Enregistré.
SettingsDamaged: "Les paramètres enregistrés étaient endommagés : voici donc ceux par défaut."
SettingDelay: "Durée d’affichage : {{.Value}}"
SettingTimezone: "Fuseau horaire : {{.Value}}"
SettingLanguage: "Langue : {{.Value}}"
SettingChannels: "Salons : {{.Value}}"
AsDefault: "{{.Value}} (par défaut)"
AnyChannel: tous
BadDelay: Indique une durée de `100ms` à `1m`, comme `3s` ou `2.5`, ou bien `default`.
BadTimezone: Je ne connais pas ce fuseau horaire. Choisis-en un dans la liste, comme `Europe/Berlin`.
TooManyChannels: Les parties peuvent être limitées à {{.Max}} salons au maximum. Retires-en un d’abord.
ChannelNotListed: Ce salon n’est pas dans la liste. Utilise `add` pour limiter les parties aux salons de ton choix.
ResetAskAll: Effacer les points, les Elo et les séries de **tout le monde** sur ce serveur ? Cette action est irréversible.
ResetAskPlayer: Effacer les points, le classement Elo et la série pour {{.Name}} sur ce serveur ? Cette action est irréversible.
ResetDoneAll: Les classements ont été effacés.
ResetDonePlayer: Les scores de cette personne ont été effacés.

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
DescribeChannels: Limiter les parties à certains salons et à leurs fils
DescribeAdd: Autoriser les parties dans ce salon
DescribeRemove: Retirer ce salon de la liste
DescribeClear: Autoriser de nouveau les parties dans tous les salons
DescribeReset: Effacer les classements
DescribeResetPlayer: N’effacer que les scores de cette personne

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
