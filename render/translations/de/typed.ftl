# See en/typed.ftl. An umlaut may be typed as its plain vowel, which needs no entry, or with an e.

typed-pig =
    schwein schweine schweinen schweins schweinchen sau säue saeue ferkel ferkeln wutz
typed-hen =
    huhn hühner huehner hühnern huehnern hühnchen huehnchen henne hennen hahn küken kueken
typed-sheep =
    schaf schafe schafen schafs schaaf schäfchen schaefchen lamm lämmer laemmer lämmchen laemmchen
typed-cow = k kuh kühe kuehe kühen kuehen muhkuh rind kalb

typed-1 = eins einsen einser
typed-2 = zwei zwo zweien zweier
typed-3 = drei dreien dreier
typed-4 = vier vieren vierer
typed-5 = fünf fuenf fünfen fuenfen fünfer fuenfer
typed-6 = sechs sechsen sechser
typed-7 = sieben siebenen siebener siebner
typed-8 = acht achten achter
typed-9 = neun neunen neuner
typed-10 = zehn zehnen zehner

typed-nothing = nichts nix kein keine keins nein null ablegen legen
typed-and = und plus
typed-equals = gleich ist sind macht machen ergibt ergeben gibt nimmt
# "ein" and "eine" are articles here, as in "eine Sieben".
typed-ignored = der die das den dem ein eine einen einem einer karte karten nummer nr

typed-file-a = ah anton
typed-file-b = be beh berta
typed-file-c = ce ceh ze zeh cäsar caesar
typed-file-d = de deh dora
typed-file-e = eh emil
typed-file-f = ef eff friedrich

typed-keyboard = qwertyuiop asdfghjkl zxcvbnm

# Was man als Zeit tippen kann. Die englische Datei erklärt die Listen.
time-weekdays = mo montag, di dienstag, mi mittwoch, do donnerstag, fr freitag, sa samstag
    sonnabend, so sonntag
time-months = jan januar jänner, feb februar, mär mrz märz maerz, apr april, mai, jun juni, jul
    juli, aug august, sep sept september, okt oktober, nov november, dez dezember
time-numbers = eins ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf
time-20 = zwanzig
time-30 = dreißig
time-45 = fünfundvierzig
time-a = eine einer einem
time-minutes = minute minuten
time-hours = std stunde stunden
time-days = tag tage tagen
time-weeks = woche wochen
time-quarter-hour = viertelstunde fünfzehn-minuten
time-half-hour = halbe-stunde halben-stunde
time-hour-and-half = anderthalb-stunden eineinhalb-stunden
time-in = in
time-later = später
time-and = und
time-at = um ab gegen
time-oclock = uhr
time-on = am den dem der diesen diesem kommenden
time-next = nächsten nächster nächste
time-th = {""}
time-year = {""}
time-today = heute
time-tonight = heute-nacht
time-tomorrow = morgen
time-after-tomorrow = übermorgen uebermorgen
time-morning = morgens früh vormittag vormittags heute-morgen
time-afternoon = nachmittag nachmittags
time-evening = abend abends
time-night = nacht nachts
time-noon = mittag mittags
time-midnight = mitternacht
time-and-half = {""}
time-and-quarter = {""}
time-half-past = {""}
time-quarter-past = viertel-nach
time-half-to = halb
time-quarter-to = viertel-vor
