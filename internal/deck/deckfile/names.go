package deckfile

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"memorybot/internal/cards"
)

// faceNames is what people call the columns of faces, a line for each language.
// A header takes its names from one line, which tells it from a pair such as "Wort, word".
//
//nolint:misspell // other languages
var faceNames = []string{
	"front,back,question,questions,answer,answers,term,terms,definition,definitions,word,words,translation,translations," +
		"meaning,meanings,expression,phrase,sentence,vocabulary,vocab,prompt,response,source,target,side,face,card,column,field," +
		"text,emoji,name,symbol,country,capital,kanji,hanzi,hangul,character,simplified,traditional,gloss,foreign,native,original," +
		"headword,lemma,description,infinitive,singular,plural,synonym,antonym,abbreviation,acronym,value," + readingNames,
	"vorderseite,rückseite,frage,antwort,begriff,definition,wort,vokabel,übersetzung,bedeutung",
	"recto,verso,question,réponse,terme,définition,mot,traduction,sens",
	"anverso,reverso,pregunta,respuesta,término,definición,palabra,traducción,significado",
	"fronte,retro,domanda,risposta,termine,definizione,parola,traduzione,significato",
	"frente,verso,pergunta,resposta,termo,definição,palavra,tradução,significado",
	"voorkant,achterkant,vraag,antwoord,term,definitie,woord,vertaling,betekenis",
	"przód,tył,pytanie,odpowiedź,pojęcie,definicja,słowo,słówko,tłumaczenie,znaczenie",
	"вопрос,ответ,термин,определение,слово,перевод,значение",
	"питання,відповідь,термін,визначення,слово,переклад,значення",
	"ön,arka,soru,cevap,terim,tanım,kelime,çeviri,anlam,anlamı",
	"depan,belakang,pertanyaan,jawaban,istilah,definisi,kata,kosakata,terjemahan,arti",
	"mặt trước,mặt sau,câu hỏi,câu trả lời,thuật ngữ,định nghĩa,từ,từ vựng,nghĩa,ý nghĩa",
	"表面,裏面,表,裏,問題,質問,答え,解答,用語,定義,単語,英単語,語句,語彙,言葉,意味,訳,和訳,漢字,読み",
	"앞면,뒷면,질문,답,정답,용어,정의,단어,뜻,의미,번역",
	"正面,背面,问题,問題,答案,单词,單字,單詞,生词,词语,詞語,词汇,翻译,翻譯,释义,解释,意思,汉字,漢字,拼音,英文,日文",
}

// readingNames are faces, but seldom the wanted one of three.
const readingNames = "reading,pronunciation,kana,hiragana,katakana,furigana,romaji,pinyin,ipa,phonetic,phonetics," +
	"transcription,transliteration,romanization,読み,拼音,音标,транскрипция,발음"

// lessonNames are also the words with which a heading begins. The broader ones come later.
const lessonNames = "lesson,unit,week,chapter,lektion,kapitel,woche,einheit,leçon,unité,semaine,chapitre,lección,unidad,semana,capítulo," +
	"lezione,unità,settimana,lição,unidade,les,hoofdstuk,lekcja,rozdział,tydzień,урок,неделя,тиждень,ders,ünite,hafta,pelajaran,bab,bài," +
	"課,课,单元,單元,과,단원,module,section,topic,theme,thema,tema,тема,category,kategorie,catégorie,categoría,deck,set,group,day,level"

// asideNames is what people call columns that hold no faces.
//
//nolint:misspell // other languages
const asideNames = "#,№,id,no,nr,num,number,index,key,guid,rank,frequency,stt,番号,序号,번호,tag,tags,notetype,note,notes,comment,comments," +
	"remarks,hint,extra,back extra,add reverse,instructions,render as,audio,sound,image,picture,url,link,date,page,difficulty," +
	"example,examples,example sentence,beispiel,exemple,ejemplo,esempio,exemplo,пример,例文,例句,예문," +
	"part of speech,pos,type,word type,class,word class,gender,article,wortart,artikel,品詞,词性,詞性,품사,часть речи,từ loại"

// partsOfSpeech are the values of such a column.
const partsOfSpeech = "noun,verb,adjective,adverb,pronoun,preposition,conjunction,interjection,article,particle,numeral,determiner," +
	"phrase,expression,idiom,phrasal verb,n,v,vt,vi,adj,adv,pron,prep,conj,interj,num,m,f,nm,nf"

// languages is CLDR's names for languages, each in itself and in the bot's own, a line each.
//
//go:embed languages.txt
var languages string

// A vocabulary is a set of names in lower case.
type vocabulary map[string]bool

func vocabularyOf(names, between string) vocabulary {
	v := vocabulary{}
	for name := range strings.SplitSeq(names, between) {
		v[name] = true
	}
	return v
}

type vocabularies struct {
	faces                                           []vocabulary
	readings, lessons, asides, speech, languageName vocabulary
}

var words = sync.OnceValue(func() vocabularies {
	v := vocabularies{
		readings: vocabularyOf(readingNames, ","), lessons: vocabularyOf(lessonNames, ","), asides: vocabularyOf(asideNames, ","),
		speech: vocabularyOf(partsOfSpeech, ","), languageName: vocabularyOf(strings.TrimSpace(languages), "\n"),
	}
	for _, names := range faceNames {
		v.faces = append(v.faces, vocabularyOf(names, ","))
	}
	return v
})

var (
	camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	trimmings = regexp.MustCompile(`\(.*\)|[ .:]*\d?[ .:]*$| [ab]$`)
)

// nameOf makes one of the ways to write a name, such as "Side 1", "word_type" and "Meaning (EN)".
func nameOf(cell string) string {
	if len(cell) > cards.MaxFaceLength {
		return ""
	}
	name := strings.ToLower(strings.ReplaceAll(camelHump.ReplaceAllString(cell, "$1 $2"), "İ", "i"))
	name = strings.NewReplacer("_", " ", "-", " ").Replace(name)
	return strings.TrimSpace(trimmings.ReplaceAllString(name, ""))
}

// namesFace reports whether a name is in one language's vocabulary, as a whole or word by word.
func namesFace(language vocabulary, name string) bool {
	is := func(name string) bool { return language[name] || words().languageName[name] }
	parts := strings.Fields(name)
	return is(name) || len(parts) == 2 && is(parts[0]) && is(parts[1]) && len(parts[0]) > 1
}

// namesAside also knows "word id" and "example translation".
func namesAside(name string) bool {
	parts := strings.Fields(name)
	return words().asides[name] || len(parts) == 2 && (parts[0] == "example" || slices.Contains([]string{"id", "audio", "url", "image"}, parts[1]))
}

// namesLesson also knows "Lesson no." and "unit name".
func namesLesson(name string) bool {
	first, rest, _ := strings.Cut(name, " ")
	return words().lessons[first] && (rest == "" || rest == "name" || rest == "title" || words().asides[rest])
}

func namesAnything(name string) bool {
	return namesAside(name) || namesLesson(name) || slices.ContainsFunc(words().faces, func(v vocabulary) bool { return namesFace(v, name) })
}

func namesOf(r row) []string {
	names := r.cells()
	for i, cell := range names {
		names[i] = nameOf(cell)
	}
	return names
}

// namesColumns reports whether a row's words are those of a header.
func namesColumns(r row) bool {
	if r.filled() == 2 && strings.EqualFold(r.cell(1), r.cell(2)) {
		return false
	}
	names := namesOf(r)
	others := count(names, func(name string) bool { return namesAside(name) || namesLesson(name) })
	return slices.ContainsFunc(words().faces, func(language vocabulary) bool {
		faces := count(names, func(name string) bool { return namesFace(language, name) })
		return (faces >= 2 || faces == 1 && others > 0 && r.width() > 2) && 3*(faces+others) >= r.filled()
	})
}
