<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Continue a Game</source>
        <translation>Spiel f&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Appen&amp;d File…</source>
        <translation>Datei an&amp;hängen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Kopieren &amp;als</translation>
    </message>
    <message>
        <source>Nine &amp;Rows (.sdk)</source>
        <translation>&amp;Neun Zeilen (.sdk)</translation>
    </message>
    <message>
        <source>&amp;Simple Sudoku (.ss)</source>
        <translation>&amp;Simple Sudoku (.ss)</translation>
    </message>
    <message>
        <source>&amp;Pencil-Mark Grid</source>
        <translation>&amp;Kandidatengitter</translation>
    </message>
    <message>
        <source>All &amp;Digits Shown, on One Line</source>
        <translation>Alle gezeigten &amp;Ziffern in einer Zeile</translation>
    </message>
    <message>
        <source>Link to Sudoku&amp;Wiki</source>
        <translation>Link zu Sudoku&amp;Wiki</translation>
    </message>
    <message>
        <source>Link to Sudoku &amp;Exchange</source>
        <translation>Link zu Sudoku E&amp;xchange</translation>
    </message>
    <message>
        <source>Copy Pic&amp;ture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy St&amp;eps</source>
        <translation>&amp;Schritte kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Step</source>
        <translation>&amp;Schritt kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;All Steps</source>
        <translation>&amp;Alle Schritte kopieren</translation>
    </message>
    <message>
        <source>Copy Step in &amp;Eureka Notation</source>
        <translation>Schritt in &amp;Eureka-Notation kopieren</translation>
    </message>
    <message>
        <source>Copy All Steps in Eureka &amp;Notation</source>
        <translation>Alle Schritte in Eureka-&amp;Notation kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Select All Puzzles</source>
        <translation>A&amp;lle Rätsel auswählen</translation>
    </message>
    <message>
        <source>&amp;Insert Cell, Shifting Right</source>
        <translation>&amp;Zelle einfügen, Rest nach rechts</translation>
    </message>
    <message>
        <source>Delete Cell, Shifting &amp;Left</source>
        <translation>Zelle &amp;löschen, Rest nach links</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Puzzle List</source>
        <translation>&amp;Rätselliste</translation>
    </message>
    <message>
        <source>&amp;Step List</source>
        <translation>Schr&amp;ittliste</translation>
    </message>
    <message>
        <source>Show &amp;Candidates</source>
        <translation>&amp;Kandidaten anzeigen</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>As the De&amp;sktop</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>Enter &amp;Clues</source>
        <translation>&amp;Vorgaben eingeben</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>&amp;Nächstes Rätsel</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>Vorheriges &amp;Rätsel</translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation>Beispiel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Insert Puzzle Before</source>
        <translation>Rätsel davor e&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Move to…</source>
        <translation>Ver&amp;schieben nach…</translation>
    </message>
    <message>
        <source>Remove Dup&amp;licates</source>
        <translation>Du&amp;plikate entfernen</translation>
    </message>
    <message>
        <source>&amp;Watch the Steps</source>
        <translation>Bei den Schritten &amp;zusehen</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Natural &amp;order</source>
        <translation>Natürliche &amp;Reihenfolge</translation>
    </message>
    <message>
        <source>&amp;Naked singles first</source>
        <translation>&amp;Nackte Einer zuerst</translation>
    </message>
    <message>
        <source>&amp;Hidden singles first</source>
        <translation>V&amp;ersteckte Einer zuerst</translation>
    </message>
    <message>
        <source>&amp;All techniques</source>
        <translation>Alle &amp;Techniken</translation>
    </message>
    <message>
        <source>Singles onl&amp;y</source>
        <translation>N&amp;ur Einer</translation>
    </message>
    <message>
        <source>&amp;Chosen techniques…</source>
        <translation>&amp;Gewählte Techniken…</translation>
    </message>
    <message>
        <source>S&amp;kip Over Singles</source>
        <translation>Einer ü&amp;berspringen</translation>
    </message>
    <message>
        <source>Solve It &amp;Myself</source>
        <translation>&amp;Selbst lösen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Tasten&amp;kürzel</translation>
    </message>
    <message>
        <source>&amp;About Crosshatch</source>
        <translation>Über &amp;Crosshatch</translation>
    </message>
    <message>
        <source>Places for &amp;%1</source>
        <translation>Plätze für &amp;%1</translation>
    </message>
    <message>
        <source>Chec&amp;k Against the Picture</source>
        <translation>Mit dem &amp;Bild vergleichen</translation>
    </message>
    <message>
        <source>Show &amp;Why</source>
        <translation>Zeigen, &amp;warum</translation>
    </message>
    <message>
        <source>&amp;Remove My Wrong Digits</source>
        <translation>Falsche Ziffern &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Colour Cells</source>
        <translation>Ze&amp;llen färben</translation>
    </message>
    <message>
        <source>Colour Pencil Mar&amp;ks</source>
        <translation>N&amp;otizen färben</translation>
    </message>
    <message>
        <source>Clear All Colo&amp;urs</source>
        <translation>Alle Farben lös&amp;chen</translation>
    </message>
    <message>
        <source>Filter the &amp;Grid</source>
        <translation>&amp;Gitter filtern</translation>
    </message>
    <message>
        <source>Cells With &amp;Two Candidates</source>
        <translation>Zellen mit &amp;zwei Kandidaten</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>K&amp;leinere Schrift</translation>
    </message>
    <message>
        <source>Keep the Sorted &amp;Order</source>
        <translation>So&amp;rtierung übernehmen</translation>
    </message>
    <message>
        <source>Hold Each Step at Its &amp;Question</source>
        <translation>&amp;Jeden Schritt bei seiner Frage anhalten</translation>
    </message>
    <message>
        <source>&amp;Forget the Steps That I Chose</source>
        <translation>Meine gewählten Schritte &amp;vergessen</translation>
    </message>
    <message>
        <source>New Pu&amp;zzle</source>
        <translation>&amp;Neues Rätsel</translation>
    </message>
    <message>
        <source>New &amp;Game</source>
        <translation>Neues S&amp;piel</translation>
    </message>
    <message>
        <source>Gentle, for beginners</source>
        <translation>Sanft, für den Einstieg</translation>
    </message>
    <message>
        <source>&amp;New File</source>
        <translation>Neue D&amp;atei</translation>
    </message>
    <message>
        <source>Find My T&amp;ypo</source>
        <translation>Tippfehler &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Find a Command</source>
        <translation>&amp;Befehl suchen</translation>
    </message>
    <message>
        <source>&amp;Learn to Solve</source>
        <translation>&amp;Lösen lernen</translation>
    </message>
    <message>
        <source>Puzzle list</source>
        <translation>Rätselliste</translation>
    </message>
    <message>
        <source>&amp;Find or Filter</source>
        <translation>Suchen oder &amp;filtern</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Next Whole Step</source>
        <translation>Nächster ganzer Schritt</translation>
    </message>
    <message>
        <source>Previous Whole Step</source>
        <translation>Voriger ganzer Schritt</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>All Steps Here</source>
        <translation>Alle Schritte hier</translation>
    </message>
    <message>
        <source>Watch On From This Step</source>
        <translation>Mit diesem Schritt fortfahren</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>&amp;Play On Through the Collection</source>
        <translation>&amp;Durch die Sammlung weiterspielen</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Take Over From Here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message>
        <source>Mark Mistakes</source>
        <translation>Fehler markieren</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Fill In All Pencil Marks</source>
        <translation>Alle Notizen ausfüllen</translation>
    </message>
    <message>
        <source>Enter the Lone Mark</source>
        <translation>Einzige Notiz eintragen</translation>
    </message>
    <message>
        <source>Type In My Digits</source>
        <translation>Meine Ziffern abtippen</translation>
    </message>
    <message>
        <source>More Tools</source>
        <translation>Mehr Werkzeuge</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>&amp;Titel…</translation>
    </message>
    <message>
        <source>&amp;Generate Puzzles…</source>
        <translation>Rätsel &amp;erzeugen…</translation>
    </message>
    <message>
        <source>Go to the Key Step</source>
        <translation>Zum Schlüsselschritt</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>E&amp;xplain Every Step</source>
        <translation>Jeden Schritt &amp;ausführlich erklären</translation>
    </message>
    <message>
        <source>Notat&amp;ion in Place of Sentences</source>
        <translation>N&amp;otation statt Sätzen</translation>
    </message>
    <message>
        <source>&amp;Sort by What They Lead To</source>
        <translation>Nach &amp;Wirkung sortieren</translation>
    </message>
    <message>
        <source>Do All the &amp;Basics First</source>
        <translation>Zuerst alle &amp;Grundtechniken anwenden</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>How Do I Get This Cell?</source>
        <translation>Wie löse ich diese Zelle?</translation>
    </message>
    <message>
        <source>Why Not This Digit?</source>
        <translation>Warum nicht diese Ziffer?</translation>
    </message>
    <message>
        <source>Back to the Steps</source>
        <translation>Zurück zu den Schritten</translation>
    </message>
    <message>
        <source>Check My Reasoning…</source>
        <translation>Meine Überlegung prüfen…</translation>
    </message>
    <message>
        <source>Ea&amp;siest steps</source>
        <translation>&amp;Leichteste Schritte</translation>
    </message>
    <message>
        <source>Fe&amp;west steps</source>
        <translation>&amp;Wenigste Schritte</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>Etwa %1 Minuten</translation>
    </message>
    <message>
        <source>Detai&amp;ls</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>Show Sudoku E&amp;xplainer Ratings</source>
        <translation>Bewertungen nach Sudoku E&amp;xplainer zeigen</translation>
    </message>
    <message>
        <source>Replay My Game</source>
        <translation>Mein Spiel abspielen</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>That is a device or a pipe, not a file.</source>
        <translation>Das ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 2 GiB.</source>
        <translation>Die Datei ist zu groß: Die Grenze liegt bei 2 GiB.</translation>
    </message>
    <message numerus="yes">
        <source>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</source>
        <translation>
            <numerusform>Es sind zu viele Rätsel: Das Fenster fasst höchstens %Ln. Die Befehlszeile hat keine Grenze.</numerusform>
            <numerusform>Es sind zu viele Rätsel: Das Fenster fasst höchstens %Ln. Die Befehlszeile hat keine Grenze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence that says what is wrong.</extracomment>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Solution %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>%1, step by step</source>
        <extracomment>%1 is such as &quot;Puzzle 3&quot;, or a title.</extracomment>
        <translation>%1, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Name: {long}   Date: {short}</source>
        <translation>Name: {long}   Datum: {short}</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>keine Lösung</translation>
    </message>
    <message>
        <source>one of several</source>
        <translation>eine von mehreren</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>mehrere Lösungen</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <extracomment>%1 is the puzzle&apos;s number, and %2 its title.</extracomment>
        <translation>Lösung %1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>CaseSentences</name>
    <message>
        <source>Case {number} of {count}: suppose {placements}.</source>
        <extracomment>{placements} is a list such as &quot;r1c2 = 4 and r5c2 = 7&quot;</extracomment>
        <translation>Fall {number} von {count}: Angenommen, es gilt {placements}.</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>Dieser Fall ist also unmöglich.</translation>
    </message>
    <message>
        <source>That rules out [removed:the same] again.</source>
        <translation>Das schließt wieder [removed:dasselbe] aus.</translation>
    </message>
    <message>
        <source>One way would be {placements}.</source>
        <translation>Eine Möglichkeit wäre {placements}.</translation>
    </message>
    <message>
        <source>The other would be {placements}. Every row, column and box has the same digits as before.</source>
        <translation>Die andere wäre {placements}. Jede Zeile, jede Spalte und jeder Block hat dieselben Ziffern wie zuvor.</translation>
    </message>
</context>
<context>
    <name>ChainSentences</name>
    <message>
        <source>[base:{cells}] can only be [base:{digits}]. Try each in turn.</source>
        <extracomment>{cells} is one cell, {digits} a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}] kann nur eine [base:{digits}] sein. Probiere alle Fälle der Reihe nach.</translation>
    </message>
    <message>
        <source>That leaves [base:{cells} with only {digit}].</source>
        <extracomment>{cells} is one cell</extracomment>
        <translation>Damit bleibt [base:für {cells} nur die {digit}].</translation>
    </message>
    <message>
        <source>Then [cover:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, which has just been given another digit</extracomment>
        <translation>Dann [cover:kann {cells} keine {digit} sein].</translation>
    </message>
    <message>
        <source>That contradicts what we supposed, so [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Das widerspricht unserer Annahme, also [base:steht die {digit} in {cells}].</translation>
    </message>
    <message>
        <source>So either [base:{digit} is in {cells}] after all, or [base:{lastDigit} is in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Entweder [base:steht die {digit} also doch in {cells}], oder [base:die {lastDigit} steht in {lastCells}].</translation>
    </message>
    <message>
        <source>Either way, [base:{cell} is {digits}], and nothing else.</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>In beiden Fällen [base:ist {cell} eine {digits}] und nichts anderes.</translation>
    </message>
    <message>
        <source>Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is one cell, {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>[base:In {cells} passt nur eine {digits}]. Das schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>Suppose that [cover:{digit} is {notInCells}].</source>
        <translation>Angenommen, [cover:die {digit} steht {notInCells}].</translation>
    </message>
    <message>
        <source>One of these cases is true, and each rules out [removed:{candidates}].</source>
        <translation>Einer dieser Fälle trifft zu, und jeder schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>Case {number} of {count}: suppose [base:{cell} is {digit}].</source>
        <translation>Fall {number} von {count}: Angenommen, [base:{cell} ist eine {digit}].</translation>
    </message>
    <message>
        <source>So whether we supposed rightly or not, [base:{digit} is in {allCells}].</source>
        <extracomment>{allCells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Ob die Annahme stimmt oder nicht, [base:die {digit} steht in {allCells}].</translation>
    </message>
    <message>
        <source>{set} must hold {digits}, which rules out [removed:{candidates}].</source>
        <extracomment>{set} is a letter, {digits} one digit or more</extracomment>
        <translation>{set} muss {digits} enthalten. Das schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>[base:{cells} is {digit}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells} ist eine {digit}]. Das schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>We are back at the start, so the chain is a loop. If we supposed wrongly, it runs backwards: what was true is false, and what was false is true. What follows holds both ways.</source>
        <translation>Wir sind wieder am Anfang, die Kette ist also eine Schleife. War die Annahme falsch, läuft sie rückwärts: Was wahr war, ist falsch, und was falsch war, ist wahr. Das Folgende gilt in beiden Fällen.</translation>
    </message>
    <message>
        <source>{inHouse}, {digit} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>{inHouse} kann die {digit} nur in [base:{cells}] stehen. Probiere alle Fälle der Reihe nach.</translation>
    </message>
    <message>
        <source>That contradicts what we had for {digit} in {cells}.</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>Das widerspricht dem, was bisher für die {digit} in {cells} galt.</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>one cell</comment>
        <translation>Damit bleibt {inHouse} [base:für die {digit} nur {cells}].</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>several cells</comment>
        <translation>Damit bleiben {inHouse} [base:für die {digit} nur {cells}].</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], which leaves [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter, and {cells} its one cell</extracomment>
        <translation>In {set} fehlt die [cover:{lost}], also bleibt [base:die {digit} in {cells}].</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], so it needs all its other digits, including [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>In {set} fehlt die [cover:{lost}], also braucht die Menge alle ihre übrigen Ziffern, auch [base:die {digit} in {cells}].</translation>
    </message>
    <message>
        <source>{inHouse}, that rules out [cover:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>{inHouse} schließt das [cover:die {digit} in {cells}] aus.</translation>
    </message>
    <message>
        <source>The same goes for [base:{digit} in {cells}], another digit of that set.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Dasselbe gilt für [base:die {digit} in {cells}], eine weitere Ziffer dieser Menge.</translation>
    </message>
    <message>
        <source>The same goes for {digit}, which both sets also have: [base:it is in {cells}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Dasselbe gilt für die {digit}, die ebenfalls in beiden Mengen vorkommt: [base:Sie steht in {cells}].</translation>
    </message>
    <message>
        <source>So we supposed wrongly, and [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Unsere Annahme war also falsch, und [base:die {digit} steht in {cells}].</translation>
    </message>
    <message>
        <source>That closes a loop, so what follows holds both ways round.</source>
        <translation>Damit schließt sich eine Schleife, das Folgende gilt also in beiden Richtungen.</translation>
    </message>
    <message>
        <source>Each case that is possible rules out [removed:{candidates}].</source>
        <translation>Jeder mögliche Fall schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>Dieser Fall ist also unmöglich.</translation>
    </message>
    <message>
        <source>So [base:{cells} is {digit}], or else [base:{lastCells} is {lastDigit}].</source>
        <translation>Also [base:ist {cells} eine {digit}], oder [base:{lastCells} ist eine {lastDigit}].</translation>
    </message>
    <message>
        <source>Thus {cell} is [base:{own}], or sees the [base:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Somit ist {cell} eine [base:{own}] oder sieht die [base:{digit} in {cells}].</translation>
    </message>
</context>
<context>
    <name>ChapterText</name>
    <message>
        <source>, </source>
        <extracomment>Between the techniques of a chapter</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Singles to open</source>
        <translation>Einer zum Auftakt</translation>
    </message>
    <message>
        <source>Singles all the way</source>
        <translation>Nur Einer, von Anfang bis Ende</translation>
    </message>
    <message>
        <source>Singles to the end</source>
        <translation>Einer bis zum Schluss</translation>
    </message>
    <message numerus="yes">
        <source>then %n single(s)</source>
        <translation>
            <numerusform>dann %n Einer</numerusform>
            <numerusform>dann %n Einer</numerusform>
        </translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>Ends a list of techniques, after &quot;and&quot;</extracomment>
        <translation>weitere</translation>
    </message>
    <message numerus="yes">
        <source>[placed:Singles were enough] for the %n open cell(s).</source>
        <translation>
            <numerusform>[placed:Einer genügten] für %n offene Zelle.</numerusform>
            <numerusform>[placed:Einer genügten] für die %n offenen Zellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidate(s)].</source>
        <translation>
            <numerusform>Der Schlüssel war [extra:Schritt {number}, {technique}]: Er schloss [removed:%n Kandidaten] aus.</numerusform>
            <numerusform>Der Schlüssel war [extra:Schritt {number}, {technique}]: Er schloss [removed:%n Kandidaten] aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:{candidates}].</source>
        <translation>Der Schlüssel war [extra:Schritt {number}, {technique}]: Er schloss [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The {digit} {inHouse}</source>
        <extracomment>A step in a list, such as &quot;The 6 in row 2&quot;</extracomment>
        <translation>Die {digit} {inHouse}</translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a digit had just one place in a row, column or box.</source>
        <translation>
            <numerusform>In %n Fall hatte eine Ziffer in einer Zeile, einer Spalte oder einem Block nur einen Platz.</numerusform>
            <numerusform>In %n Fällen hatte eine Ziffer in einer Zeile, einer Spalte oder einem Block nur einen Platz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a cell had just one digit left.</source>
        <translation>
            <numerusform>In %n Fall blieb einer Zelle nur eine Ziffer.</numerusform>
            <numerusform>In %n Fällen blieb einer Zelle nur eine Ziffer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s).</source>
        <extracomment>{techniques} is a list of names</extracomment>
        <translation>
            <numerusform>Einer setzten zunächst %n Ziffer.</numerusform>
            <numerusform>Einer setzten die ersten %n Ziffern.</numerusform>
        </translation>
    </message>
    <message>
        <source>First the way was cleared by {techniques}.</source>
        <translation>Zuerst bahnten schwerere Schritte den Weg: {techniques}.</translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s), and then the way was cleared by {techniques}.</source>
        <translation>
            <numerusform>Einer setzten zunächst %n Ziffer, dann bahnten schwerere Schritte den Weg: {techniques}.</numerusform>
            <numerusform>Einer setzten die ersten %n Ziffern, dann bahnten schwerere Schritte den Weg: {techniques}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then [placed:%n single(s) filled the grid], beginning with {first}.</source>
        <extracomment>{first} is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>
            <numerusform>Danach [placed:füllte %n Einer das Gitter]: {first}.</numerusform>
            <numerusform>Danach [placed:füllten %n Einer das Gitter], angefangen mit {first}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest took singles and [placed:%n other step(s)], of which the hardest was {technique}.</source>
        <translation>
            <numerusform>Für den Rest brauchte es Einer und [placed:%n weiteren Schritt]: {technique}.</numerusform>
            <numerusform>Für den Rest brauchte es Einer und [placed:%n weitere Schritte]; der schwerste war {technique}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Why not %1 in %2?</source>
        <extracomment>%1 is a digit, and %2 such as &quot;row 4, column 2&quot;</extracomment>
        <translation>Warum nicht die %1 in %2?</translation>
    </message>
    <message>
        <source>How do I get %1?</source>
        <extracomment>%1 is such as &quot;row 4, column 2&quot;</extracomment>
        <translation>Wie löse ich %1?</translation>
    </message>
    <message>
        <source>singles finish</source>
        <extracomment>After a step, singles finish the puzzle. Keep it short.</extracomment>
        <translation>Rest mit Einern</translation>
    </message>
    <message>
        <source>basics finish</source>
        <extracomment>After a step, singles, intersections and subsets finish the puzzle. Keep it short.</extracomment>
        <translation>Rest mit Grundtechniken</translation>
    </message>
    <message numerus="yes">
        <source>+%n digit(s)</source>
        <translation>
            <numerusform>+%n Ziffer</numerusform>
            <numerusform>+%n Ziffern</numerusform>
        </translation>
    </message>
    <message>
        <source>No such step</source>
        <translation>Kein solcher Schritt</translation>
    </message>
    <message>
        <source>No step here changes that cell or digit.</source>
        <translation>Kein Schritt hier ändert etwas an dieser Zelle oder Ziffer.</translation>
    </message>
    <message>
        <source>Nothing left to choose</source>
        <translation>Nichts mehr zu wählen</translation>
    </message>
    <message>
        <source>The steps so far have filled the grid.</source>
        <translation>Die bisherigen Schritte haben das Gitter gefüllt.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Say what is wrong with each puzzle, and how it could be mended.</source>
        <translation>Sagt, was an jedem Rätsel falsch ist und wie es sich korrigieren ließe.</translation>
    </message>
    <message>
        <source>Repairs are listed likeliest first. Each one, applied alone, gives a puzzle with exactly one solution.</source>
        <translation>Die wahrscheinlichste Korrektur steht zuerst. Jede ergibt für sich allein ein Rätsel mit genau einer Lösung.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>Gibt je Rätsel ein JSON-Objekt aus.</translation>
    </message>
</context>
<context>
    <name>CheckTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%1 in %2 eintragen</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>%1 umschalten</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>Notiz in %1</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>Blue Circle</source>
        <translation>Blauer Kreis</translation>
    </message>
    <message>
        <source>Orange Square</source>
        <translation>Oranges Quadrat</translation>
    </message>
    <message>
        <source>Green Diamond</source>
        <translation>Grüne Raute</translation>
    </message>
    <message>
        <source>Purple Triangle</source>
        <translation>Violettes Dreieck</translation>
    </message>
</context>
<context>
    <name>ColouringSentences</name>
    <message>
        <source>A cell that sees both colours cannot be {digit} either way.</source>
        <translation>Eine Zelle, die beide Farben sieht, kann in keinem Fall eine {digit} sein.</translation>
    </message>
    <message>
        <source>Follow {digit} through the rows, columns and boxes where it has just two places.</source>
        <translation>Verfolge die {digit} durch die Zeilen, Spalten und Blöcke, in denen sie nur zwei Plätze hat.</translation>
    </message>
    <message>
        <source>Exactly one end of each link is {digit}, so it is either in [base:{first}], or else in [cover:{second}].</source>
        <translation>Genau ein Ende jeder Verbindung ist eine {digit}. Sie steht also entweder in [base:{first}] oder aber in [cover:{second}].</translation>
    </message>
    <message>
        <source>Follow the cells that can only be {digits}.</source>
        <translation>Verfolge die Zellen, die nur eine {digits} sein können.</translation>
    </message>
    <message>
        <source>Linked cells see each other and must differ, so one digit is in [base:{first}], and the other in [cover:{second}].</source>
        <translation>Verbundene Zellen sehen einander und müssen verschieden sein. Also steht die eine Ziffer in [base:{first}], die andere in [cover:{second}].</translation>
    </message>
    <message>
        <source>A cell that sees both colours sees both digits.</source>
        <translation>Eine Zelle, die beide Farben sieht, sieht beide Ziffern.</translation>
    </message>
    <message>
        <source>But [removed:{cells}] are together {inHouse}, so theirs is the wrong colour.</source>
        <translation>Aber [removed:{cells}] liegen gemeinsam {inHouse}, also ist ihre Farbe die falsche.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>For help, run: %1</source>
        <translation>Hilfe bekommst du mit: %1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>There is no command or file called &apos;%1&apos;.</source>
        <translation>Es gibt keinen Befehl und keine Datei namens &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Write to FILE, which is replaced whole or not at all.</source>
        <translation>Schreibt in FILE. Die Datei wird ganz oder gar nicht ersetzt.</translation>
    </message>
    <message>
        <source>A file of puzzles, the 81 characters of one, or - for standard input (the default).</source>
        <translation>Eine Datei mit Rätseln, die 81 Zeichen eines Rätsels oder - für die Standardeingabe (Standard).</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: crosshatch [FILE | PUZZLE]
       crosshatch COMMAND [OPTION...] [INPUT...]

A Sudoku solver that shows its reasoning. Without a command, it opens its window.

Commands, each with its own --help:
%1</source>
        <extracomment>%1 is the list of commands, each on its own line.</extracomment>
        <translation>Aufruf: crosshatch [FILE | PUZZLE]
        crosshatch COMMAND [OPTION...] [INPUT...]

Ein Sudoku-Löser, der seinen Lösungsweg erklärt. Ohne Befehl öffnet er sein Fenster.

Befehle, jeder mit eigenem --help:
%1</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3
</source>
        <extracomment>%1 is how to call the command, %2 its description and options, and %3 an example.</extracomment>
        <translation>Aufruf: %1
%2
Beispiel:
  %3
</translation>
    </message>
    <message>
        <source>There is no display for the window. For the commands that need none, run: %1</source>
        <translation>Für das Fenster gibt es keine Anzeige. Die Befehle, die keine brauchen, zeigt: %1</translation>
    </message>
    <message>
        <source>It may be an input that holds nothing but clues and their layout.</source>
        <translation>Sie darf eine Eingabe sein, die nur Vorgaben und deren Anordnung enthält.</translation>
    </message>
    <message>
        <source>It must not be an input.</source>
        <translation>Sie darf keine Eingabe sein.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) done</source>
        <translation>
            <numerusform>%Ln Rätsel fertig</numerusform>
            <numerusform>%Ln Rätsel fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) done (%1%)</source>
        <translation>
            <numerusform>%Ln Rätsel fertig (%1 %)</numerusform>
            <numerusform>%Ln Rätsel fertig (%1 %)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation>Schreibt die Rätsel in einem anderen Format.</translation>
    </message>
    <message>
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation>Das Ausgabeformat: sdm (Standard), sdk oder ss.</translation>
    </message>
    <message>
        <source>Leave out each puzzle that is an earlier one relabelled, transposed, or with its bands, stacks, rows or columns permuted.</source>
        <translation>Jedes Rätsel weglassen, das ein früheres mit umbenannten Ziffern, transponiert oder mit vertauschten Bändern, Stapeln, Zeilen oder Spalten ist.</translation>
    </message>
    <message>
        <source>The candidates are part of this puzzle, and its clues alone would be another one.</source>
        <translation>Die Kandidaten gehören zu diesem Rätsel, und seine Vorgaben allein wären ein anderes.</translation>
    </message>
    <message>
        <source>Without --json only the clues are written, so a puzzle that needs its candidates, such as a Sukaku, is reported and left out. The format of the input is found from its content.</source>
        <translation>Ohne --json werden nur die Vorgaben geschrieben. Ein Rätsel, das seine Kandidaten braucht, etwa ein Sukaku, wird deshalb gemeldet und ausgelassen. Das Format der Eingabe wird am Inhalt erkannt.</translation>
    </message>
    <message>
        <source>Write one JSON object a line, with each puzzle&apos;s clues, entries, pencil marks, title and doubtful cells.</source>
        <translation>Ein JSON-Objekt pro Zeile schreiben, mit Vorgaben, Einträgen, Notizen, Titel und zweifelhaften Feldern jedes Rätsels.</translation>
    </message>
    <message>
        <source>--json and --to cannot be used together.</source>
        <translation>--json und --to lassen sich nicht zusammen verwenden.</translation>
    </message>
</context>
<context>
    <name>DrillSentences</name>
    <message>
        <source>Find the pattern, and [base:mark the cells of one set]. Press Next Set before each further set.</source>
        <translation>Finde das Muster und [base:markiere die Zellen einer Menge]. Drücke vor jeder weiteren Menge auf „Nächste Menge“.</translation>
    </message>
    <message>
        <source>[base:Draw each case]: mark the candidate that it supposes, then one that this makes false, then one that must be true, and so on. Press Next Case before each further case.</source>
        <translation>[base:Zeichne jeden Fall]: Markiere den Kandidaten, den er annimmt, dann einen, der dadurch falsch wird, dann einen, der wahr sein muss, und so weiter. Drücke vor jedem weiteren Fall auf „Nächster Fall“.</translation>
    </message>
    <message>
        <source>Here is one.</source>
        <translation>Hier ist ein Beispiel.</translation>
    </message>
    <message>
        <source>[placed:The pattern is right.]</source>
        <translation>[placed:Das Muster stimmt.]</translation>
    </message>
    <message>
        <source>Now [removed:strike out every candidate] that it removes.</source>
        <translation>[removed:Streiche jetzt jeden Kandidaten], den es ausschließt.</translation>
    </message>
    <message>
        <source>Look at the candidates for [focus:{digits}].</source>
        <translation>Sieh dir die Kandidaten für [focus:{digits}] an.</translation>
    </message>
    <message>
        <source>Look at [focus:{cells}].</source>
        <translation>Sieh dir [focus:{cells}] an.</translation>
    </message>
    <message>
        <source>Start with [focus:{digits} in {cells}].</source>
        <translation>Beginne mit [focus:{digits} in {cells}].</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>Suche [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>Where can {digits} go [focus:{inHouses}]?</source>
        <translation>Wo ist [focus:{inHouses}] Platz für {digits}?</translation>
    </message>
    <message>
        <source>Find a row, column or box with one empty cell. Choose that cell, and type its digit.</source>
        <translation>Finde eine Zeile, eine Spalte oder einen Block mit nur einer leeren Zelle. Wähle diese Zelle und tippe ihre Ziffer.</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a box. Choose that cell, and type the digit.</source>
        <translation>Finde eine Ziffer, die in einem Block nur noch einen Platz hat. Wähle diese Zelle und tippe die Ziffer.</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a row or column. Choose that cell, and type the digit.</source>
        <translation>Finde eine Ziffer, die in einer Zeile oder Spalte nur noch einen Platz hat. Wähle diese Zelle und tippe die Ziffer.</translation>
    </message>
    <message>
        <source>Find a cell that can take only one digit. Choose it, and type the digit.</source>
        <translation>Finde eine Zelle, in die nur eine Ziffer passt. Wähle sie und tippe die Ziffer.</translation>
    </message>
    <message>
        <source>[base:Mark the candidate] without which every cell would have two.</source>
        <translation>[base:Markiere den Kandidaten], ohne den jede Zelle zwei hätte.</translation>
    </message>
    <message>
        <source>[base:Mark linked places of one digit], enough to remove something. They get their colours when you check.</source>
        <translation>[base:Markiere verbundene Plätze einer Ziffer], bis sich etwas ausschließen lässt. Ihre Farben bekommen sie beim Prüfen.</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digits] in each of its cells.</source>
        <translation>Finde das Muster und [base:markiere seine Ziffern] in jeder seiner Zellen.</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digit] in each of its cells.</source>
        <translation>Finde das Muster und [base:markiere seine Ziffer] in jeder seiner Zellen.</translation>
    </message>
    <message>
        <source>[base:Mark the two like cells], and the places of the digit that links them.</source>
        <translation>[base:Markiere die beiden gleichen Zellen] und die Plätze der Ziffer, die sie verbindet.</translation>
    </message>
    <message>
        <source>Find the rectangle, and [base:mark its four corners].</source>
        <translation>Finde das Rechteck und [base:markiere seine vier Ecken].</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its cells].</source>
        <translation>Finde das Muster und [base:markiere seine Zellen].</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: in each cell, mark first the candidate that would be false, and then the one that would be true.</source>
        <translation>[base:Zeichne die Kette]: Markiere in jeder Zelle zuerst den Kandidaten, der falsch wäre, und dann den, der wahr wäre.</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: mark its candidates in order, from the one that you suppose false. Strong and weak links take turns.</source>
        <translation>[base:Zeichne die Kette]: Markiere ihre Kandidaten der Reihe nach, zuerst den, den du als falsch annimmst. Starke und schwache Verbindungen wechseln sich ab.</translation>
    </message>
</context>
<context>
    <name>EnterTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%1 in %2 eintragen</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1 leeren</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>add an example</source>
        <translation>Beispiel hinzufügen</translation>
    </message>
</context>
<context>
    <name>ExocetSentences</name>
    <message>
        <source>As step {step} showed, the targets [extra:{targets}] repeat the two digits of the base, [base:{base}].</source>
        <translation>Wie Schritt {step} zeigte, wiederholen die Ziele [extra:{targets}] die beiden Ziffern der Basis [base:{base}].</translation>
    </message>
    <message>
        <source>The base, [base:{base}], holds two of [base:{digits}].</source>
        <translation>Die Basis, [base:{base}], enthält zwei dieser Ziffern: [base:{digits}].</translation>
    </message>
    <message>
        <source>Double Exocet</source>
        <translation>Doppel-Exocet</translation>
    </message>
    <message>
        <source>no {digit}</source>
        <extracomment>An item of a list that follows &quot;they can take&quot;</extracomment>
        <translation>keine {digit}</translation>
    </message>
    <message>
        <source>{digit} only {inHouses}</source>
        <translation>die {digit} nur {inHouses}</translation>
    </message>
    <message>
        <source>The targets, [extra:{targets}], lie in the two boxes in line with it. Their companions, [witness:{companions}], can hold none of those digits.</source>
        <translation>Die Ziele, [extra:{targets}], liegen in den beiden Blöcken auf gleicher Linie. Ihre Begleiter, [witness:{companions}], können keine dieser Ziffern aufnehmen.</translation>
    </message>
    <message>
        <source>Each digit is needed three times on the cross lines, [base:{lines}].</source>
        <translation>Jede Ziffer wird auf den Querlinien dreimal gebraucht: [base:{lines}].</translation>
    </message>
    <message>
        <source>Beyond these three boxes, they can take [cover:{covers}]. That is twice at most.</source>
        <translation>Außerhalb dieser drei Blöcke nehmen sie [cover:{covers}] auf. Das ist höchstens zweimal.</translation>
    </message>
    <message>
        <source>The base has no {digit} left, so neither target can be {digit}.</source>
        <translation>Die Basis hat keine {digit} mehr, also kann kein Ziel {digit} sein.</translation>
    </message>
    <message>
        <source>A target can hold no digit that the base lacks.</source>
        <translation>Ein Ziel kann keine Ziffer enthalten, die der Basis fehlt.</translation>
    </message>
    <message>
        <source>Neither target can be {digit}, so it is not in the base.</source>
        <translation>Kein Ziel kann {digit} sein, also steht sie nicht in der Basis.</translation>
    </message>
    <message>
        <source>If {digit} were in the base, the cross lines would need it in both targets, which must differ.</source>
        <translation>Stünde die {digit} in der Basis, bräuchten die Querlinien sie in beiden Zielen, die aber verschieden sein müssen.</translation>
    </message>
    <message>
        <source>If {cell} were {digit}, the other two cross lines would both need their {digit} [cover:{inHouses}].</source>
        <translation>Wäre {cell} eine {digit}, bräuchten die beiden anderen Querlinien ihre {digit} beide [cover:{inHouses}].</translation>
    </message>
    <message>
        <source>{cell} is {digit}, so {pair} must be {digit} too, and only one of them can.</source>
        <extracomment>{pair} is two cells joined by &quot;or&quot;</extracomment>
        <translation>{cell} ist {digit}, also muss auch {pair} eine {digit} sein, und nur eine davon kann es.</translation>
    </message>
    <message>
        <source>{cell} is {digit}. So {digit} is in a base cell, in a target, and on the cross lines [cover:{inHouses}].</source>
        <translation>{cell} ist {digit}. Also steht die {digit} in einer Basiszelle, in einem Ziel und auf den Querlinien [cover:{inHouses}].</translation>
    </message>
    <message>
        <source>Neither of them can be {digit}.</source>
        <translation>Keine von beiden kann {digit} sein.</translation>
    </message>
    <message>
        <source>Just one of them can take a base digit, so that one equals {target}.</source>
        <translation>Nur eine davon kann eine Basisziffer aufnehmen, also gleicht sie {target}.</translation>
    </message>
    <message>
        <source>So a digit of the base needs a third place on them, inside these boxes. The base sees all those cells but the companions and the targets. So the two targets repeat the two digits of the base, whatever else is supposed.</source>
        <translation>Eine Ziffer der Basis braucht also darauf einen dritten Platz, innerhalb dieser Blöcke. Die Basis sieht alle diese Zellen außer den Begleitern und den Zielen. Also wiederholen die beiden Ziele die beiden Ziffern der Basis, was auch sonst angenommen wird.</translation>
    </message>
    <message>
        <source>For the same reasons [extra:{otherTargets}], with the companions [witness:{otherCompanions}], repeat a second base, [base:{otherBase}].</source>
        <translation>Aus denselben Gründen wiederholen [extra:{otherTargets}], mit den Begleitern [witness:{otherCompanions}], eine zweite Basis, [base:{otherBase}].</translation>
    </message>
    <message>
        <source>A digit of both bases would be in a target of each too, and so four times in three boxes, or twice in one line. So the two bases hold all four digits. Each is in a base cell, in a target, and on the cross lines in both of [cover:the houses named for it].</source>
        <translation>Eine Ziffer beider Basen stünde auch in je einem Ziel, also viermal in drei Blöcken oder zweimal in einer Linie. Also enthalten die beiden Basen alle vier Ziffern. Jede steht in einer Basiszelle, in einem Ziel und auf den Querlinien in [cover:beiden für sie genannten Einheiten].</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A target&apos;s digit must come again in its mirror cells, in the other target&apos;s box. That leaves {firstDigits} for [extra:{first}], and {lastDigits} for [extra:{last}]. No such pair is also in the base if {cell} is {digit}.</source>
        <extracomment>{firstDigits} and {lastDigits} are digits joined by &quot;or&quot;</extracomment>
        <translation>Die Ziffer eines Ziels muss in seinen Spiegelzellen im Block des anderen Ziels wiederkehren. Damit bleibt {firstDigits} für [extra:{first}] und {lastDigits} für [extra:{last}]. Kein solches Paar steht auch in der Basis, wenn {cell} eine {digit} ist.</translation>
    </message>
    <message>
        <source>The digit of [extra:{target}] is needed in the other target&apos;s box too, but not on its own line or the base&apos;s, nor in a target or companion. That leaves its mirror cells, {mirror}.</source>
        <extracomment>{mirror} is two cells joined by &quot;or&quot;</extracomment>
        <translation>Die Ziffer von [extra:{target}] wird auch im Block des anderen Ziels gebraucht, aber weder auf der eigenen Linie oder der der Basis noch in einem Ziel oder Begleiter. Es bleiben ihre Spiegelzellen, {mirror}.</translation>
    </message>
</context>
<context>
    <name>ExoticSentences</name>
    <message>
        <source>[base:The first {count} houses] share no place, so each needs its own {digit}. Between them they supply every {digit} in [cover:the other {count}].</source>
        <extracomment>{count} is 2 or more. The houses are rows, columns and boxes.</extracomment>
        <translation>[base:Die ersten {count} Einheiten] teilen keinen Platz, also braucht jede ihre eigene {digit}. Zusammen liefern sie jede {digit} in [cover:den anderen {count}].</translation>
    </message>
    <message>
        <source>A {digit} that lies in two of [cover:those] would leave too few for the rest.</source>
        <translation>Eine {digit}, die in zweien von [cover:diesen] liegt, ließe für den Rest zu wenige übrig.</translation>
    </message>
    <message>
        <source>If the stem is [base:{digit}], it takes {digit} from {set}, which must then hold {common}.</source>
        <extracomment>{set} is the letter of a set</extracomment>
        <translation>Ist der Stiel [base:{digit}], nimmt er {set} die {digit}, und die Menge muss dann die {common} enthalten.</translation>
    </message>
    <message>
        <source>The stem, [base:{cell}], can only be [base:{digits}].</source>
        <translation>Der Stiel, [base:{cell}], kann nur [base:{digits}] sein.</translation>
    </message>
    <message>
        <source>So one of the sets holds {digit}, and a cell that sees every {digit} in them cannot.</source>
        <translation>Also enthält eine der Mengen die {digit}, und eine Zelle, die jede {digit} darin sieht, kann es nicht.</translation>
    </message>
    <message>
        <source>Outside the box where the lines cross, only in the wings, [extra:{wings}]. A digit that is in neither wing must serve both lines from inside that box, and so is in [extra:{crossing}].</source>
        <translation>Außerhalb des Blocks, in dem sich die Linien kreuzen, nur in den Flügeln [extra:{wings}]. Eine Ziffer, die in keinem Flügel steht, muss beide Linien aus diesem Block bedienen und steht daher in [extra:{crossing}].</translation>
    </message>
    <message>
        <source>In the same way, [base:{digits}] must each be in a wing or in [extra:{crossing}].</source>
        <translation>Ebenso müssen [base:{digits}] jeweils in einem Flügel oder in [extra:{crossing}] stehen.</translation>
    </message>
    <message>
        <source>So {count} digits fill these {count} cells, once each, and leave no room for others.</source>
        <extracomment>{count} is 3 or 4</extracomment>
        <translation>Also füllen {count} Ziffern diese {count} Zellen, jede einmal, und lassen für andere keinen Platz.</translation>
    </message>
    <message>
        <source>Each still needs a place on one of its lines inside the box, so it is nowhere else in that box.</source>
        <translation>Jede braucht im Block noch einen Platz auf einer ihrer Linien und steht daher sonst nirgends in diesem Block.</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inLines}]?</source>
        <translation>Wo können {digits} [base:{inLines}] stehen?</translation>
    </message>
    <message>
        <source>A candidate that is counted twice would use up two of them.</source>
        <translation>Ein doppelt gezählter Kandidat würde zwei davon verbrauchen.</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] where {rows} cross {columns}.</source>
        <translation>Betrachte [base:die {count} offenen Zellen], in denen sich {rows} mit {columns} kreuzen.</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] that share both a box and a line with one of [witness:{pivots}].</source>
        <translation>Betrachte [base:die {count} offenen Zellen], die mit einer von [witness:{pivots}] Block und Linie teilen.</translation>
    </message>
    <message>
        <source>As step {step} showed, [base:{digits}] cannot fill [base:these twelve cells].</source>
        <translation>Wie Schritt {step} zeigte, können [base:{digits}] [base:diese zwölf Zellen] nicht füllen.</translation>
    </message>
    <message>
        <source>Could [base:{digits}] fill [base:{cells}]?</source>
        <translation>Könnten [base:{digits}] die Zellen [base:{cells}] füllen?</translation>
    </message>
    <message>
        <source>In each of the four boxes, three of these cells form a diagonal, which may wrap around. That of [cover:{contrary}] slopes against the other three.</source>
        <translation>In jedem der vier Blöcke bilden drei dieser Zellen eine Diagonale, die umbrechen darf. Die von [cover:{contrary}] läuft gegen die anderen drei.</translation>
    </message>
    <message>
        <source>One of their other candidates, the guardians, must be true. There is only [extra:{candidates}].</source>
        <extracomment>{candidates} is one candidate or more, such as &quot;4 in r1c2&quot;</extracomment>
        <translation>Einer ihrer anderen Kandidaten, der Wächter, muss wahr sein. Es gibt nur [extra:{candidates}].</translation>
    </message>
    <message>
        <source>That accounts for all their candidates, and makes just {count} digits for {count} cells. So each is needed there, and can be nowhere else in the house that was named for it.</source>
        <extracomment>{count} is 12 or more</extracomment>
        <translation>Das erfasst alle ihre Kandidaten und ergibt genau {count} Ziffern für {count} Zellen. Also wird jede dort gebraucht und kann sonst nirgends in der für sie genannten Einheit stehen.</translation>
    </message>
    <message>
        <source>So {cell} can be none of the three digits.</source>
        <translation>Also kann {cell} keine der drei Ziffern sein.</translation>
    </message>
    <message>
        <source>That is impossible, whatever else is supposed.</source>
        <translation>Das ist unmöglich, was auch sonst angenommen wird.</translation>
    </message>
    <message>
        <source>No guardian, that is no other candidate, is left in the other eleven.</source>
        <translation>In den anderen elf ist kein Wächter, also kein anderer Kandidat, übrig.</translation>
    </message>
    <message>
        <source>If {digit} is in a fin, no cell that sees every fin can be {digit}. Otherwise leave the fins aside.</source>
        <translation>Steht die {digit} in einer Flosse, kann keine Zelle {digit} sein, die alle Flossen sieht. Andernfalls bleiben die Flossen außer Betracht.</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in {places}.</source>
        <extracomment>{places} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{house}] braucht die {digit} in {places}.</translation>
    </message>
    <message>
        <source>[cover:{house}] covers {cells}.</source>
        <translation>[cover:{house}] deckt {cells} ab.</translation>
    </message>
    <message>
        <source>Nothing covers [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>Nichts deckt [extra:{cells}] ab.</translation>
    </message>
    <message>
        <source>Two of the first houses share [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>Zwei der ersten Einheiten teilen sich [extra:{cells}].</translation>
    </message>
    <message>
        <source>Such a place is a fin.</source>
        <translation>Ein solcher Platz ist eine Flosse.</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once.</source>
        <translation>{inHouse} können sie {digits} einmal verwenden.</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once each.</source>
        <translation>{inHouse} können sie {digits} je einmal verwenden.</translation>
    </message>
    <message>
        <source>Along a diagonal, and round to its start, the three digits count up in one direction, which an arrow shows. In boxes that share rows, both arrows point down or both up, or else a row would have a digit twice. In boxes that share columns, both point left or both right.</source>
        <translation>Entlang einer Diagonale und zurück zu ihrem Anfang zählen die drei Ziffern in einer Richtung aufwärts, die ein Pfeil zeigt. In Blöcken mit denselben Zeilen zeigen beide Pfeile nach unten oder beide nach oben, sonst hätte eine Zeile eine Ziffer doppelt. In Blöcken mit denselben Spalten zeigen beide nach links oder beide nach rechts.</translation>
    </message>
    <message>
        <source>So the [base:three like diagonals] all point the same way.</source>
        <translation>Also zeigen die [base:drei gleichartigen Diagonalen] alle in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>[cover:The fourth] would have to point that way too, both down the rows and across the columns. With its slope it can do [removed:only one or the other].</source>
        <translation>[cover:Die vierte] müsste ebenso zeigen, und zwar senkrecht wie waagerecht. Mit ihrer Neigung kann sie [removed:nur eines von beidem].</translation>
    </message>
    <message>
        <source>No guardian is left in the other eleven.</source>
        <translation>In den anderen elf ist kein Wächter übrig.</translation>
    </message>
    <message>
        <source>A guardian must be true, and there is only [extra:{candidates}].</source>
        <translation>Ein Wächter muss wahr sein, und es gibt nur [extra:{candidates}].</translation>
    </message>
</context>
<context>
    <name>FaultSentences</name>
    <message>
        <source>Nothing is marked yet.</source>
        <translation>Es ist noch nichts markiert.</translation>
    </message>
    <message>
        <source>{cells} is already filled.</source>
        <translation>{cells} ist schon ausgefüllt.</translation>
    </message>
    <message>
        <source>{cells} has no candidate {digits}.</source>
        <translation>{cells} hat keinen Kandidaten {digits}.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} cells.</source>
        <translation>Dieses Muster hat genau {wanted} Zellen.</translation>
    </message>
    <message>
        <source>This pattern has at least {wanted} cells.</source>
        <translation>Dieses Muster hat mindestens {wanted} Zellen.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} digits, but you marked {digits}.</source>
        <translation>Dieses Muster hat genau {wanted} Ziffern, aber du hast {digits} markiert.</translation>
    </message>
    <message>
        <source>This pattern is about one digit, but you marked {digits}.</source>
        <translation>In diesem Muster geht es um eine Ziffer, aber du hast {digits} markiert.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row, column or box.</source>
        <translation>{cells} liegen nicht in einer Zeile, einer Spalte oder einem Block.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one box.</source>
        <translation>{cells} liegen nicht in einem Block.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row or column.</source>
        <translation>{cells} liegen nicht in einer Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>{cells} all lie {inHouses}. A wing turns a corner.</source>
        <translation>{cells} liegen alle {inHouses}. Ein Wing geht um die Ecke.</translation>
    </message>
    <message>
        <source>{houses} already has {digits}, in [removed:{culprits}].</source>
        <translation>{houses} hat schon eine {digits}, in [removed:{culprits}].</translation>
    </message>
    <message>
        <source>The row, the column and the box of {cells} each have [removed:another empty cell].</source>
        <translation>Die Zeile, die Spalte und der Block von {cells} haben jeweils [removed:noch eine leere Zelle].</translation>
    </message>
    <message>
        <source>{houses} has a third place for {digits}: [removed:{culprits}].</source>
        <translation>{houses} hat einen dritten Platz für die {digits}: [removed:{culprits}].</translation>
    </message>
    <message>
        <source>{inHouses}, {digits} could also go in [removed:{anyCulprit}].</source>
        <translation>{inHouses} wäre für {digits} auch in [removed:{anyCulprit}] Platz.</translation>
    </message>
    <message>
        <source>{cells} could also be [removed:{anyDigit}].</source>
        <translation>{cells} könnte auch eine [removed:{anyDigit}] sein.</translation>
    </message>
    <message>
        <source>{cells} has the candidates {digits}, but here it must have exactly {wanted} candidates.</source>
        <translation>{cells} hat die Kandidaten {digits}, muss hier aber genau {wanted} Kandidaten haben.</translation>
    </message>
    <message>
        <source>Between them, {cells} have the candidates {digits}. They must have exactly {wanted} candidates.</source>
        <translation>{cells} haben zusammen die Kandidaten {digits}. Es müssen genau {wanted} Kandidaten sein.</translation>
    </message>
    <message>
        <source>{cells} does not see [removed:{culprits}]: they share no row, column or box.</source>
        <translation>{cells} sieht [removed:{culprits}] nicht: Sie teilen weder Zeile noch Spalte noch Block.</translation>
    </message>
    <message>
        <source>{cells} sees none of these cells: [removed:{culprits}].</source>
        <translation>{cells} sieht keine dieser Zellen: [removed:{culprits}].</translation>
    </message>
    <message>
        <source>This fish lies in {wanted} rows and {wanted} columns, but your marks lie {inHouses}.</source>
        <translation>Dieser Fisch liegt in {wanted} Zeilen und {wanted} Spalten, aber deine Markierungen liegen {inHouses}.</translation>
    </message>
    <message>
        <source>The marks must lie in two, three or four rows, or in as many columns.</source>
        <translation>Die Markierungen müssen in zwei, drei oder vier Zeilen liegen oder in ebenso vielen Spalten.</translation>
    </message>
    <message>
        <source>Whichever box holds the fin, the other places {inHouses} need more than {wanted} lines to cover them.</source>
        <translation>In welchem Block die Flosse auch liegt: Die übrigen Plätze {inHouses} lassen sich nicht mit {wanted} Linien abdecken.</translation>
    </message>
    <message>
        <source>The marks must lie in two rows or in two columns, two in each.</source>
        <translation>Die Markierungen müssen in zwei Zeilen oder in zwei Spalten liegen, je zwei in jeder.</translation>
    </message>
    <message>
        <source>Two of the marks must lie in a row, and the other two in a column.</source>
        <translation>Zwei der Markierungen müssen in einer Zeile liegen und die anderen beiden in einer Spalte.</translation>
    </message>
    <message>
        <source>The marks must be the places in one box, and a pair of places outside it that see each other.</source>
        <translation>Zu markieren sind die Plätze in einem Block und zwei Plätze außerhalb, die einander sehen.</translation>
    </message>
    <message>
        <source>Nothing joins the two pairs: no place of one sees a place of the other.</source>
        <translation>Nichts verbindet die beiden Paare: Kein Platz des einen sieht einen Platz des anderen.</translation>
    </message>
    <message>
        <source>{inHouses}, the places for {digits} do not fit on one row and one column.</source>
        <translation>{inHouses} passen die Plätze für die {digits} nicht auf eine Zeile und eine Spalte.</translation>
    </message>
    <message>
        <source>Neither of {cells} lies on the row or the column that hold the places in the box.</source>
        <translation>Keine der Zellen {cells} liegt in der Zeile oder der Spalte mit den Plätzen des Blocks.</translation>
    </message>
    <message>
        <source>[removed:{culprits}] must share one digit, and the other digit of each must be a different candidate of {cells}.</source>
        <translation>[removed:{culprits}] müssen eine Ziffer gemeinsam haben, und ihre übrigen Ziffern müssen verschiedene Kandidaten von {cells} sein.</translation>
    </message>
    <message>
        <source>No two of these cells have the same two candidates and no others.</source>
        <translation>Keine zwei dieser Zellen haben genau dieselben zwei Kandidaten.</translation>
    </message>
    <message>
        <source>{cells} are not the corners of a rectangle.</source>
        <translation>{cells} sind nicht die Ecken eines Rechtecks.</translation>
    </message>
    <message>
        <source>The corners must lie in exactly two boxes, or their digits could not be swapped.</source>
        <translation>Die Ecken müssen in genau zwei Blöcken liegen, sonst ließen sich ihre Ziffern nicht vertauschen.</translation>
    </message>
    <message>
        <source>At least one corner must have just two candidates.</source>
        <translation>Mindestens eine Ecke darf nur zwei Kandidaten haben.</translation>
    </message>
    <message>
        <source>{cells} is a clue, so its digit could not be swapped.</source>
        <translation>{cells} ist eine Vorgabe, ihre Ziffer ließe sich also nicht vertauschen.</translation>
    </message>
    <message>
        <source>At least two of the corners must be solved already.</source>
        <translation>Mindestens zwei der Ecken müssen schon gelöst sein.</translation>
    </message>
    <message>
        <source>The opposite corners {cells} cannot hold the same digit, so there is nothing to swap.</source>
        <translation>Die gegenüberliegenden Ecken {cells} können nicht dieselbe Ziffer enthalten, also gibt es nichts zu vertauschen.</translation>
    </message>
    <message>
        <source>{houses} has only two places for {digits}. The extra candidate has three.</source>
        <translation>{houses} hat nur zwei Plätze für die {digits}. Der überzählige Kandidat hat drei.</translation>
    </message>
    <message>
        <source>Two or three of the cells must lie where a line crosses a box, some in the rest of that line, and the others in the rest of that box.</source>
        <translation>Zwei oder drei der Zellen müssen dort liegen, wo eine Linie einen Block kreuzt, einige im Rest der Linie und die übrigen im Rest des Blocks.</translation>
    </message>
    <message>
        <source>{cells} have only {digits}. The crossing needs at least two more candidates than cells.</source>
        <translation>{cells} haben nur {digits}. Die Kreuzung braucht mindestens zwei Kandidaten mehr als Zellen.</translation>
    </message>
    <message>
        <source>{digits} could be used twice, once in the line and once in the box: see [removed:{culprits}].</source>
        <translation>Für {digits} wäre zweimal Platz, einmal in der Linie und einmal im Block: siehe [removed:{culprits}].</translation>
    </message>
    <message>
        <source>So far so good, but a chain needs at least two strong links.</source>
        <translation>Bis hierher stimmt es, aber eine Kette braucht mindestens zwei starke Verbindungen.</translation>
    </message>
    <message>
        <source>Every link holds, but a chain ends with a strong link. Go on from {cells}, or take it back.</source>
        <translation>Jede Verbindung stimmt, aber eine Kette endet mit einer starken. Mach bei {cells} weiter oder nimm die Markierung zurück.</translation>
    </message>
    <message>
        <source>A strong link joins the only two places for a digit, the only two candidates of a cell or, in an ALS chain, two digits of an almost locked set.</source>
        <translation>Eine starke Verbindung verknüpft die einzigen zwei Plätze einer Ziffer, die einzigen zwei Kandidaten einer Zelle oder, in einer ALS-Kette, zwei Ziffern einer fast gesperrten Menge.</translation>
    </message>
    <message>
        <source>{from} does not rule out {to}.</source>
        <translation>{from} schließt {to} nicht aus.</translation>
    </message>
    <message>
        <source>In an XY-Chain, a strong link joins the two candidates of one cell.</source>
        <translation>In einer XY-Kette verknüpft eine starke Verbindung die beiden Kandidaten einer Zelle.</translation>
    </message>
    <message>
        <source>Every link holds, but none of them passes through an almost locked set.</source>
        <translation>Jede Verbindung stimmt, aber keine führt durch eine fast gesperrte Menge.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} sets.</source>
        <translation>Dieses Muster hat genau {wanted} Mengen.</translation>
    </message>
    <message>
        <source>Nothing ties the set in {cells} to another. They need a digit whose places in both all see each other.</source>
        <translation>Nichts bindet die Menge in {cells} an eine andere. Nötig ist eine Ziffer, deren Plätze in beiden Mengen alle einander sehen.</translation>
    </message>
    <message>
        <source>The cases must start from the candidates of one cell, or from the places for one digit in a row, column or box.</source>
        <translation>Die Fälle müssen von den Kandidaten einer Zelle ausgehen oder von den Plätzen einer Ziffer in einer Zeile, einer Spalte oder einem Block.</translation>
    </message>
    <message>
        <source>Well spotted, but that is another technique: {technique}.</source>
        <translation>Gut gesehen, aber das ist eine andere Technik: {technique}.</translation>
    </message>
    <message>
        <source>The form is right, but it removes nothing here. Look for another.</source>
        <translation>Die Form stimmt, schließt hier aber nichts aus. Suche weiter.</translation>
    </message>
    <message>
        <source>The pattern says nothing about {digits} in [removed:{culprits}]: that is not one of its digits.</source>
        <translation>Über die {digits} in [removed:{culprits}] sagt das Muster nichts: Sie ist keine seiner Ziffern.</translation>
    </message>
    <message>
        <source>The pattern removes candidates only {inHouses}, and [removed:{culprits}] lies elsewhere.</source>
        <translation>Das Muster schließt nur {inHouses} Kandidaten aus, und [removed:{culprits}] liegt woanders.</translation>
    </message>
    <message>
        <source>The pattern removes candidates only from its own cells, and [removed:{culprits}] is not one of them.</source>
        <translation>Das Muster schließt nur in seinen eigenen Zellen Kandidaten aus, und [removed:{culprits}] gehört nicht dazu.</translation>
    </message>
    <message>
        <source>Right so far. Candidates still to find: {wanted}.</source>
        <translation>Bis hierher richtig. Noch zu findende Kandidaten: {wanted}.</translation>
    </message>
    <message>
        <source>That digit is right, but this drill asks for one that is found in another way.</source>
        <translation>Die Ziffer stimmt, aber diese Übung fragt nach einer, die man anders findet.</translation>
    </message>
    <message>
        <source>[removed:The strong link] from {from} to {to} does not hold.</source>
        <translation>[removed:Die starke Verbindung] von {from} zu {to} stimmt nicht.</translation>
    </message>
    <message>
        <source>[removed:The weak link] from {from} to {to} does not hold.</source>
        <translation>[removed:Die schwache Verbindung] von {from} zu {to} stimmt nicht.</translation>
    </message>
    <message>
        <source>Every link holds, but the chain removes nothing yet. Go on from {cells}, or try another way.</source>
        <translation>Jede Verbindung stimmt, aber die Kette schließt noch nichts aus. Mach bei {cells} weiter oder versuche einen anderen Weg.</translation>
    </message>
    <message>
        <source>{digits} in [removed:{culprits}] is part of the pattern, which does not remove it.</source>
        <translation>{digits} in [removed:{culprits}] gehört zum Muster und wird von ihm nicht entfernt.</translation>
    </message>
    <message>
        <source>This pattern does not remove {digits} from [removed:{culprits}].</source>
        <translation>Dieses Muster entfernt {digits} nicht aus [removed:{culprits}].</translation>
    </message>
    <message>
        <source>These marks make no pattern that removes something here. Choose its technique from the list to learn why.</source>
        <translation>Diese Markierungen ergeben kein Muster, das hier etwas entfernt. Wähle seine Technik aus der Liste, um den Grund zu erfahren.</translation>
    </message>
    <message>
        <source>Strong and weak links must take turns, and [removed:the link] from {from} to {to} is out of turn.</source>
        <translation>Starke und schwache Verbindungen müssen sich abwechseln, und [removed:die Verbindung] von {from} zu {to} fällt aus der Reihe.</translation>
    </message>
    <message>
        <source>Every link holds, but it does not follow that [removed:{cells} is {digits}].</source>
        <translation>Jede Verbindung stimmt, aber daraus folgt nicht, dass [removed:{cells} eine {digits} ist].</translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message>
        <source>Reading the rest of the file…</source>
        <translation>Der Rest der Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Entries or pencil marks were left out of %1. A new .sdk file can hold them.</source>
        <translation>Einträge oder Notizen fehlen in %1. Eine neue .sdk-Datei kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>Your entries or pencil marks were left out of %1. Crosshatch remembers them, and an .sdk file can hold them.</source>
        <translation>Deine Einträge oder Notizen stehen nicht in %1. Crosshatch merkt sie sich, und eine .sdk-Datei kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>Comments, headings or unreadable lines were left out of %1.</source>
        <translation>Kommentare, Überschriften oder unlesbare Zeilen wurden in %1 weggelassen.</translation>
    </message>
    <message>
        <source>Titles were left out of %1. A .txt list or an .sdk file can hold them.</source>
        <translation>Die Titel wurden in %1 weggelassen. Eine .txt-Liste oder eine .sdk-Datei kann sie aufnehmen.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ist schon vorhanden.</translation>
    </message>
    <message>
        <source>Replacing it would delete all that it holds.</source>
        <translation>Beim Ersetzen würde der ganze Inhalt gelöscht.</translation>
    </message>
    <message>
        <source>&amp;Add to This File</source>
        <translation>Zu dieser Datei &amp;hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Replacing it would delete %Ln puzzle(s).</source>
        <translation>
            <numerusform>Beim Ersetzen würde %Ln Rätsel gelöscht.</numerusform>
            <numerusform>Beim Ersetzen würden %Ln Rätsel gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %Ln puzzle(s).</source>
        <translation>
            <numerusform>%1 enthält jetzt %Ln Rätsel.</numerusform>
            <numerusform>%1 enthält jetzt %Ln Rätsel.</numerusform>
        </translation>
    </message>
    <message>
        <source>All its puzzles are in the window too. Replacing it would delete whatever else it holds, such as titles.</source>
        <translation>Alle ihre Rätsel sind auch im Fenster. Beim Ersetzen würde gelöscht, was sie sonst enthält, etwa Titel.</translation>
    </message>
    <message>
        <source>Crosshatch cannot add puzzles to a file with its layout.</source>
        <translation>Einer Datei mit diesem Aufbau kann Crosshatch keine Rätsel hinzufügen.</translation>
    </message>
    <message>
        <source>Crosshatch cannot write the candidates of a puzzle to %1, and its clues alone would be another puzzle. An .sdk file can hold them.</source>
        <translation>Crosshatch kann die Kandidaten eines Rätsels nicht in %1 schreiben, und seine Vorgaben allein wären ein anderes Rätsel. Eine .sdk-Datei kann sie aufnehmen.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Puzzle list</source>
        <translation>Rätselliste</translation>
    </message>
    <message>
        <source>SadMan Sudoku</source>
        <translation>SadMan Sudoku</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Kandidatengitter</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Puzzle files and pictures</source>
        <translation>Rätseldateien und Bilder</translation>
    </message>
    <message>
        <source>Puzzle list with titles</source>
        <translation>Rätselliste mit Titeln</translation>
    </message>
</context>
<context>
    <name>FileSentences</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), but needs 81.</source>
        <translation>
            <numerusform>Das Rätsel hat %n Zelle, braucht aber 81.</numerusform>
            <numerusform>Das Rätsel hat %n Zellen, braucht aber 81.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to a number, and its digits are lost. Format the column as text and enter it again.</source>
        <translation>Eine Tabellenkalkulation hat das Rätsel zu einer Zahl gerundet, und seine Ziffern sind verloren. Formatiere die Spalte als Text und gib es neu ein.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but needs 9.</source>
        <translation>
            <numerusform>Die Zeile hat %n Zelle, braucht aber 9.</numerusform>
            <numerusform>Die Zeile hat %n Zellen, braucht aber 9.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but needs 9.</source>
        <translation>
            <numerusform>Das Gitter hat %n Zeile, braucht aber 9.</numerusform>
            <numerusform>Das Gitter hat %n Zeilen, braucht aber 9.</numerusform>
        </translation>
    </message>
    <message>
        <source>The line is too long: the limit is 1 MiB.</source>
        <translation>Die Zeile ist zu lang: Die Grenze liegt bei 1 MiB.</translation>
    </message>
    <message>
        <source>The line is far too long: the limit is 1 MiB. Nothing after it was read.</source>
        <translation>Die Zeile ist viel zu lang: Die Grenze liegt bei 1 MiB. Danach wurde nichts mehr gelesen.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut off here. Nothing after it was read.</source>
        <translation>Das XML ist hier beschädigt oder abgeschnitten. Danach wurde nichts mehr gelesen.</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>Kein Rätsel gefunden.</translation>
    </message>
    <message>
        <source>Unexpected character %1: a cell is a digit or a dot.</source>
        <translation>Unerwartetes Zeichen %1: Eine Zelle ist eine Ziffer oder ein Punkt.</translation>
    </message>
    <message>
        <source>Unexpected character %1 at position %2: a cell is a digit or a dot.</source>
        <extracomment>%2 counts the characters of a line of text, not the columns of the grid.</extracomment>
        <translation>Unerwartetes Zeichen %1 an Position %2: Eine Zelle ist eine Ziffer oder ein Punkt.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>You have no permission to read the file.</source>
        <translation>Du hast keine Berechtigung, die Datei zu lesen.</translation>
    </message>
    <message>
        <source>The disk is full: no space is left.</source>
        <translation>Der Datenträger ist voll: Es ist kein Platz mehr frei.</translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation>Dein Speicherkontingent ist aufgebraucht.</translation>
    </message>
    <message>
        <source>The file would be too large for the disk or for the limit on file size.</source>
        <translation>Die Datei wäre zu groß für den Datenträger oder für die erlaubte Dateigröße.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>Den Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only: you have no permission to write there.</source>
        <translation>Die Datei oder ihr Ordner ist schreibgeschützt: Du darfst dort nicht schreiben.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>Der Datenträger ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <extracomment>%1 is the operating system&apos;s own message.</extracomment>
        <translation>Das System meldet: %1.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>%1 is a file within an archive or a sheet of a workbook, and %2 a whole sentence.</extracomment>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>A cell holds &apos;%1&apos;, but must hold one digit or be blank.</source>
        <translation>Eine Zelle enthält „%1“, muss aber eine Ziffer enthalten oder leer sein.</translation>
    </message>
    <message>
        <source>The puzzle has %1 cells: %2x%2 is not supported, only 9x9.</source>
        <translation>Das Rätsel hat %1 Zellen: %2x%2 wird nicht unterstützt, nur 9x9.</translation>
    </message>
    <message>
        <source>The puzzle is a variant with further rules. Only classic Sudoku is supported.</source>
        <translation>Das Rätsel ist eine Variante mit weiteren Regeln. Nur klassisches Sudoku wird unterstützt.</translation>
    </message>
    <message>
        <source>It is ambiguous where the grid starts, because of the empty rows or columns around it. Write 0 in its blank cells.</source>
        <translation>Wegen der leeren Zeilen oder Spalten ringsum ist unklar, wo das Gitter beginnt. Schreibe 0 in seine leeren Zellen.</translation>
    </message>
    <message>
        <source>The %1 link or code is damaged or cut off.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>Der Link oder Code von %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This %1 link or code does not spell out its clues, and cannot be read. Export the puzzle there as 81 digits.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>Dieser Link oder Code von %1 nennt seine Vorgaben nicht und lässt sich nicht lesen. Exportiere das Rätsel dort als 81 Ziffern.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut off here. Nothing after it was read.</source>
        <translation>Das JSON ist hier beschädigt oder abgeschnitten. Danach wurde nichts mehr gelesen.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut off, or packed in an unknown way.</source>
        <translation>Die komprimierte Datei ist beschädigt, abgeschnitten oder auf unbekannte Weise gepackt.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it first.</source>
        <translation>Das Archiv braucht ein Passwort. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels. Nothing after it was read.</source>
        <translation>Die Verschachtelung ist zu tief: Die Grenze liegt bei %1 Ebenen. Danach wurde nichts mehr gelesen.</translation>
    </message>
    <message>
        <source>The document is too large: the limit for its kind is %1 MiB.</source>
        <translation>Das Dokument ist zu groß: Die Grenze für seine Art liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to too much: the limit is %1 MiB. Unpack it first.</source>
        <translation>Das Archiv ist entpackt zu groß: Die Grenze liegt bei %1 MiB. Entpacke es zuerst.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 MiB without a puzzle. Nothing after that was read.</source>
        <translation>Das Archiv enthält entpackt mehr als %1 MiB ohne ein Rätsel. Danach wurde nichts mehr gelesen.</translation>
    </message>
    <message>
        <source>%1 files cannot be read. Save the puzzles as text, .csv or .xlsx, or pack them as .zip or .gz.</source>
        <extracomment>%1 is a file&apos;s extension, such as .ods.</extracomment>
        <translation>%1-Dateien lassen sich nicht lesen. Speichere die Rätsel als Text, .csv oder .xlsx, oder packe sie als .zip oder .gz.</translation>
    </message>
    <message>
        <source>The name of the file or of its folder is not valid UTF-8. Rename it.</source>
        <translation>Der Name der Datei oder ihres Ordners ist kein gültiges UTF-8. Ändere den Namen.</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its layout or its blanks are not understood. Write it as 81 digits, with 0 for a blank.</source>
        <translation>Das sieht wie ein Rätsel aus, aber seine Anordnung oder seine leeren Zellen werden nicht verstanden. Schreibe es als 81 Ziffern, mit 0 für eine leere Zelle.</translation>
    </message>
    <message>
        <source>This is a solution, and no puzzle could be read beside it. Write the puzzle as 81 digits, with 0 for a blank.</source>
        <translation>Das ist eine Lösung, und daneben ließ sich kein Rätsel lesen. Schreibe das Rätsel als 81 Ziffern, mit 0 für eine leere Zelle.</translation>
    </message>
    <message>
        <source>The puzzle has only 80 cells if its last dot ends the sentence. Put it on a line of its own.</source>
        <translation>Das Rätsel hat nur 80 Zellen, wenn sein letzter Punkt den Satz beendet. Setze es in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The saved entries or pencil marks are damaged here, or come from a version that is not supported.</source>
        <translation>Die gespeicherten Einträge oder Notizen sind hier beschädigt oder stammen aus einer Version, die nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>The file is in Windows-1252, which has no place for some of these characters.</source>
        <translation>Die Datei ist in Windows-1252 gespeichert, das einige dieser Zeichen nicht kennt.</translation>
    </message>
    <message>
        <source>The sheet is hidden, so it was skipped.</source>
        <translation>Das Blatt ist ausgeblendet und wurde deshalb übersprungen.</translation>
    </message>
    <message>
        <source>The numbers in line %1 and any like them were skipped: they have the shape of a grid, but nearly all of them clash.</source>
        <translation>Die Zahlen in Zeile %1 und alle ähnlichen wurden übersprungen: Sie haben die Form eines Gitters, aber fast alle widersprechen einander.</translation>
    </message>
    <message>
        <source>There is not enough memory to read all of it.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um alles zu lesen.</translation>
    </message>
    <message>
        <source>The web page is too deeply nested to be read in %1 seconds.</source>
        <translation>Die Webseite ist zu tief verschachtelt, um sie in %1 Sekunden zu lesen.</translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte order mark.</source>
        <translation>Das ist keine Textdatei in UTF-8, Windows-1252 oder UTF-16 mit Byte Order Mark.</translation>
    </message>
</context>
<context>
    <name>GameReplay</name>
    <message>
        <source>A slip</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>Your [removed:{digit} in {cell}] was wrong.</source>
        <translation>Deine [removed:{digit} in {cell}] war falsch.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Eingetragen</translation>
    </message>
    <message>
        <source>The [placed:{digit} in {cell}] was filled in for you.</source>
        <translation>Die [placed:{digit} in {cell}] wurde für dich eingetragen.</translation>
    </message>
    <message>
        <source>You put [placed:{digit} in {cell}], and that was right.</source>
        <translation>Du hast die [placed:{digit} in {cell}] eingetragen, und das war richtig.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>The {digit} was taken out of [base:{cell}].</source>
        <translation>Die {digit} wurde aus [base:{cell}] entfernt.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Make new puzzles, as .sdm lines.</source>
        <translation>Erzeugt neue Rätsel als .sdm-Zeilen.</translation>
    </message>
    <message>
        <source>Each has exactly one solution. A request that is impossible or too rare ends with a message.</source>
        <translation>Jedes hat genau eine Lösung. Ein unmöglicher oder zu seltener Wunsch endet mit einer Meldung.</translation>
    </message>
    <message>
        <source>How many puzzles to make. The default is 1.</source>
        <translation>Wie viele Rätsel erzeugt werden. Standard ist 1.</translation>
    </message>
    <message>
        <source>One of easy, medium, hard, expert and extreme.</source>
        <translation>easy, medium, hard, expert oder extreme.</translation>
    </message>
    <message>
        <source>The hardest technique that each needs, such as x-wing.</source>
        <translation>Die schwerste Technik, die jedes braucht, etwa x-wing.</translation>
    </message>
    <message>
        <source>The pattern of the clues: none (the default) or rotate180.</source>
        <translation>Das Muster der Vorgaben: none (Standard) oder rotate180.</translation>
    </message>
    <message>
        <source>A number that gives the same puzzles on every machine.</source>
        <translation>Eine Zahl, die auf jedem Rechner dieselben Rätsel ergibt.</translation>
    </message>
    <message>
        <source>With --technique: print positions in which it applies, as HoDoKu library lines.</source>
        <translation>Mit --technique: Stellungen ausgeben, in denen sie anwendbar ist, als Zeilen einer HoDoKu-Bibliothek.</translation>
    </message>
    <message>
        <source>At least this many clues. From 36 on, easy puzzles are gentle ones.</source>
        <translation>Mindestens so viele Vorgaben. Ab 36 sind leichte Rätsel besonders sanft.</translation>
    </message>
    <message>
        <source>--position needs --technique.</source>
        <translation>--position braucht --technique.</translation>
    </message>
    <message>
        <source>--position cannot be combined with --%1.</source>
        <translation>--position lässt sich nicht mit --%1 verbinden.</translation>
    </message>
    <message>
        <source>How long people typically take over each, from 1 to %1.</source>
        <translation>Wie lange man üblicherweise für jedes braucht, von 1 bis %1.</translation>
    </message>
</context>
<context>
    <name>GenerationSentences</name>
    <message>
        <source>A puzzle whose hardest technique is “%1” is rated %2, never %3.</source>
        <extracomment>%1 is a technique; %2 and %3 are levels</extracomment>
        <translation>Ein Rätsel, dessen schwerste Technik „%1“ ist, hat die Stufe %2, nie %3.</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found none.</source>
        <translation>Solche Rätsel sind zu selten: Eine lange Suche hat keines gefunden.</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found only %1 of %2.</source>
        <translation>Solche Rätsel sind zu selten: Eine lange Suche hat nur %1 von %2 gefunden.</translation>
    </message>
    <message>
        <source>A gentle puzzle, which is an easy one with %2 clues or more, needs only cross-hatching, and never “%1”.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>Ein sanftes Rätsel, also ein leichtes mit mindestens %2 Vorgaben, braucht nur das Absuchen der Blöcke und nie „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not on the rating scale, so it is no puzzle&apos;s hardest technique. With --position you get positions in which it applies.</source>
        <extracomment>%1 is a technique. --position is not translated.</extracomment>
        <translation>„%1“ steht nicht auf der Bewertungsskala und ist daher nie die schwerste Technik eines Rätsels. Mit --position erhältst du Stellungen, in denen es anwendbar ist.</translation>
    </message>
    <message>
        <source>An extreme puzzle takes over %1 minutes, and cannot be made to a time.</source>
        <translation>Ein extremes Rätsel dauert über %1 Minuten und lässt sich nicht für eine bestimmte Zeit erzeugen.</translation>
    </message>
    <message>
        <source>Such puzzles can be made to take from %1 to %2 minutes.</source>
        <translation>Solche Rätsel lassen sich für %1 bis %2 Minuten erzeugen.</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>About Crosshatch</source>
        <translation>Über Crosshatch</translation>
    </message>
    <message>
        <source>Crosshatch %1

A Sudoku solver that shows its reasoning.
Languages other than English are machine-translated.</source>
        <translation>Crosshatch %1

Ein Sudoku-Löser, der seinen Lösungsweg erklärt.
Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
</context>
<context>
    <name>HintsCommand</name>
    <message>
        <source>List every step that is available in each position.</source>
        <translation>Listet für jede Stellung alle möglichen Schritte auf.</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>Gibt je Stellung ein JSON-Objekt aus, mit den Belegen jedes Schritts.</translation>
    </message>
    <message>
        <source>List only these techniques, separated by commas: %1.</source>
        <extracomment>%1 is a list of technique ids, which are not translated.</extracomment>
        <translation>Listet nur diese Techniken auf, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>There is no technique &apos;%1&apos;. Choose from %2.</source>
        <extracomment>%1 is what the user gave, and %2 a list such as &quot;a, b or c&quot;.</extracomment>
        <translation>Die Technik &apos;%1&apos; gibt es nicht. Wähle %2.</translation>
    </message>
    <message>
        <source>No step is available.</source>
        <translation>Es ist kein Schritt möglich.</translation>
    </message>
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count. If entries are wrong or true candidates are missing, a last line names them.</source>
        <translation>Die leichtesten kommen zuerst, und keiner wird ausgeführt. Einträge und Kandidaten der Eingabe werden berücksichtigt. Sind Einträge falsch oder fehlen richtige Kandidaten, nennt eine letzte Zeile sie.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>The pencil marks lack the true digit in %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Den Notizen in %1 fehlt die richtige Ziffer.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Use N threads. The default is one for each processor.</source>
        <translation>Verwendet N Threads. Standard ist einer je Prozessor.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not &apos;%3&apos;.</source>
        <extracomment>%1 is an option&apos;s name, %2 a list such as &quot;a, b or c&quot;, and %3 what the user gave.</extracomment>
        <translation>--%1 muss %2 sein, nicht &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <extracomment>%1 is an option&apos;s name, and %4 what the user gave.</extracomment>
        <translation>--%1 muss eine ganze Zahl von %2 bis %3 sein, nicht &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--output needs the name of a file.</source>
        <translation>--output braucht den Namen einer Datei.</translation>
    </message>
    <message>
        <source>%1 was left as it is, so that what could not be read is not lost.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>%1 bleibt unverändert, damit das Unlesbare nicht verloren geht.</translation>
    </message>
    <message>
        <source>%1 is a file of puzzles. Give the output another name.</source>
        <translation>%1 ist eine Rätseldatei. Gib der Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>Its puzzles would be lost: only convert may replace an input.</source>
        <extracomment>Leave &quot;convert&quot; in English.</extracomment>
        <translation>Ihre Rätsel gingen verloren: Nur convert darf eine Eingabe ersetzen.</translation>
    </message>
    <message>
        <source>%1 is also an input, and was left as it is. %2 Give the output another name.</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says what would be lost.</extracomment>
        <translation>%1 ist auch eine Eingabe und blieb unverändert. %2 Gib der Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <extracomment>%1 is the name of an argument, as --help shows it.</extracomment>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unerwartetes Argument &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in itself: &quot;Deutsch&quot;, not &quot;Englisch&quot;</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LessonText</name>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>With pencil marks</source>
        <translation>Mit Notizen</translation>
    </message>
    <message>
        <source>Patterns of one digit</source>
        <translation>Muster einer Ziffer</translation>
    </message>
    <message>
        <source>Wings and pairs</source>
        <translation>Wings und Paare</translation>
    </message>
    <message>
        <source>Only one solution</source>
        <translation>Nur eine Lösung</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Seltene Muster</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>Zeilen, Spalten und Blöcke</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Blöcke absuchen</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box has each digit from 1 to 9 once. No sums are needed, and no guesses.</source>
        <translation>Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer von 1 bis 9 einmal enthält. Rechnen musst du nicht, und raten auch nicht.</translation>
    </message>
    <message>
        <source>A digit rules out the rest of its row and its column. Follow those lines through a box that lacks the digit. If they leave just one empty cell, the digit goes there. This is a hidden single in a box.</source>
        <translation>Eine Ziffer sperrt den Rest ihrer Zeile und ihrer Spalte. Verfolge diese Linien durch einen Block, dem die Ziffer fehlt. Bleibt nur eine leere Zelle übrig, gehört die Ziffer dorthin. Das ist ein versteckter Einer im Block.</translation>
    </message>
    <message>
        <source>Start with a row, column or box that has just one empty cell. Count from 1 to 9 to find the digit that it lacks.</source>
        <translation>Beginne mit einer Zeile, einer Spalte oder einem Block mit nur einer leeren Zelle. Zähle von 1 bis 9, um die fehlende Ziffer zu finden.</translation>
    </message>
    <message>
        <source>Choose a digit that is on the board many times, and try each box that lacks it. When no box yields, take the next digit.</source>
        <translation>Wähle eine Ziffer, die schon oft im Gitter steht, und probiere jeden Block, dem sie fehlt. Gibt kein Block etwas her, nimm die nächste Ziffer.</translation>
    </message>
    <message>
        <source>The grid has 81 cells. The digits that are there from the start are the clues.</source>
        <translation>Das Gitter hat 81 Zellen. Die Ziffern, die von Anfang an darin stehen, sind die Vorgaben.</translation>
    </message>
    <message>
        <source>A row is nine cells from left to right. This is [focus:{house}].</source>
        <translation>Eine Zeile sind neun Zellen von links nach rechts. Das ist [focus:{house}].</translation>
    </message>
    <message>
        <source>A column is nine cells from top to bottom. This is [focus:{house}].</source>
        <translation>Eine Spalte sind neun Zellen von oben nach unten. Das ist [focus:{house}].</translation>
    </message>
    <message>
        <source>A box is three cells by three, inside thick lines. This is [focus:{house}].</source>
        <translation>Ein Block sind drei mal drei Zellen zwischen dicken Linien. Das ist [focus:{house}].</translation>
    </message>
    <message>
        <source>A cell is named by its row and its column: [focus:{cell}] is {inFull}.</source>
        <translation>Eine Zelle heißt nach ihrer Zeile und ihrer Spalte: [focus:{cell}] ist {inFull}.</translation>
    </message>
    <message>
        <source>When no single is left, it helps to note in each empty cell the digits that it could still take. These small pencil marks are its candidates.</source>
        <translation>Wenn kein Einer mehr übrig ist, hilft es, in jeder leeren Zelle die Ziffern zu notieren, die noch hineinpassen. Diese kleinen Notizen sind ihre Kandidaten.</translation>
    </message>
    <message>
        <source>For example, [focus:{cell}] can only be {digits}.</source>
        <translation>Zum Beispiel kann [focus:{cell}] nur eine {digits} sein.</translation>
    </message>
    <message>
        <source>A cell “sees” the cells of its row, column and box, and must differ from them all. {cell} sees every other cell [focus:{inHouses}].</source>
        <translation>Eine Zelle „sieht“ die Zellen ihrer Zeile, ihrer Spalte und ihres Blocks und muss sich von allen unterscheiden. {cell} sieht jede andere Zelle [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>From here on, a technique does not place a digit. It removes candidates, until a single appears. A “line” is a row or a column.</source>
        <translation>Von hier an setzt eine Technik keine Ziffer. Sie schließt Kandidaten aus, bis ein Einer entsteht. Eine „Linie“ ist eine Zeile oder eine Spalte.</translation>
    </message>
    <message>
        <source>{house} has just two places for {digit}. If it is not in [cover:{one}], it is in [base:{other}]. That is a strong link, drawn as a solid arrow.</source>
        <translation>{house} hat nur zwei Plätze für die {digit}. Steht sie nicht in [cover:{one}], dann in [base:{other}]. Das ist eine starke Verbindung, gezeichnet als durchgezogener Pfeil.</translation>
    </message>
    <message>
        <source>If {digit} is in [base:{other}], it is in no cell that sees it. That is a weak link, drawn as a dashed arrow.</source>
        <translation>Steht die {digit} in [base:{other}], dann in keiner Zelle, die diese sieht. Das ist eine schwache Verbindung, gezeichnet als gestrichelter Pfeil.</translation>
    </message>
    <message>
        <source>A chain supposes that one candidate is false, and takes strong and weak links in turn. [base:A circle] marks what would then be true, and [cover:a square] what would be false.</source>
        <translation>Eine Kette nimmt an, dass ein Kandidat falsch ist, und folgt abwechselnd starken und schwachen Verbindungen. [base:Ein Kreis] markiert, was dann wahr wäre, und [cover:ein Quadrat], was falsch wäre.</translation>
    </message>
    <message>
        <source>Hardest puzzles</source>
        <translation>Schwerste Rätsel</translation>
    </message>
</context>
<context>
    <name>LockedSetSentences</name>
    <message>
        <source>So {first} or {last} holds [base:{digit}, in {allCells}].</source>
        <extracomment>{first} and {last} are the letters of sets. {allCells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>Also enthält {first} oder {last} [base:die {digit}, in {allCells}].</translation>
    </message>
    <message>
        <source>So {first} has [base:{digit} in {cells}], or else {last} has [base:{lastDigit} in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Also hat {first} [base:die {digit} in {cells}], oder {last} hat [base:die {lastDigit} in {lastCells}].</translation>
    </message>
    <message>
        <source>So each set lacks one of these two digits, and needs all its others.</source>
        <translation>Also fehlt jeder Menge eine dieser beiden Ziffern, und sie braucht alle ihre übrigen.</translation>
    </message>
    <message>
        <source>That set needs all its other digits.</source>
        <translation>Diese Menge braucht alle ihre übrigen Ziffern.</translation>
    </message>
    <message>
        <source>Every [cover:{digit}] in {one} and {other} lies {inHouse}, so one of the two sets lacks {digit}.</source>
        <extracomment>{one} and {other} are the letters of sets</extracomment>
        <translation>Jede [cover:{digit}] in {one} und {other} liegt {inHouse}, also fehlt die {digit} in einer der beiden Mengen.</translation>
    </message>
</context>
<context>
    <name>LossFinder</name>
    <message>
        <source>It is a picture or a PDF, and would become text.</source>
        <translation>Sie ist ein Bild oder ein PDF und würde zu Text.</translation>
    </message>
    <message>
        <source>It is an archive or a workbook, and would become text.</source>
        <translation>Sie ist ein Archiv oder eine Arbeitsmappe und würde zu Text.</translation>
    </message>
    <message>
        <source>The heading, comment, link or other text in line %1 would be lost.</source>
        <translation>Überschrift, Kommentar, Link oder anderer Text in Zeile %1 ginge verloren.</translation>
    </message>
    <message>
        <source>Digits that are no clues would be lost, such as a solution or a number.</source>
        <translation>Ziffern, die keine Vorgaben sind, gingen verloren, etwa eine Lösung oder eine Nummer.</translation>
    </message>
    <message>
        <source>The entries or pencil marks of the game in line %1 would be lost.</source>
        <translation>Die Einträge oder Notizen des Spiels in Zeile %1 gingen verloren.</translation>
    </message>
    <message>
        <source>The JSON, XML, web page, source code or table around its puzzles would be lost.</source>
        <translation>JSON, XML, Webseite, Quelltext oder Tabelle um die Rätsel herum ginge verloren.</translation>
    </message>
    <message>
        <source>The title of the puzzle in line %1 would be lost.</source>
        <translation>Der Titel des Rätsels in Zeile %1 ginge verloren.</translation>
    </message>
    <message>
        <source>The comment, column or link in line %1 would be lost.</source>
        <translation>Kommentar, Spalte oder Link in Zeile %1 ginge verloren.</translation>
    </message>
</context>
<context>
    <name>NetSentences</name>
    <message>
        <source>That is impossible, so [removed:{cell} is not {digit}].</source>
        <translation>Das ist unmöglich, also [removed:ist {cell} keine {digit}].</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>If this leads to a contradiction, it must be wrong.</source>
        <translation>Führt das zu einem Widerspruch, muss es falsch sein.</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is {digit}].</source>
        <translation>Angenommen, [extra:{cell} ist eine {digit}].</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is not {digit}].</source>
        <translation>Angenommen, [extra:{cell} ist keine {digit}].</translation>
    </message>
    <message>
        <source>That forces {placements}.</source>
        <extracomment>{placements} is a list such as &quot;r1c2 = 4 and r5c2 = 7&quot;</extracomment>
        <translation>Das erzwingt {placements}.</translation>
    </message>
    <message numerus="yes">
        <source>That forces %n single(s), one after another.</source>
        <translation>
            <numerusform>Das erzwingt %n Einer.</numerusform>
            <numerusform>Das erzwingt nacheinander %n Einer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n step(s), one after another.</source>
        <translation>
            <numerusform>Das erzwingt %n Schritt.</numerusform>
            <numerusform>Das erzwingt nacheinander %n Schritte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them, %n further assumption(s) must be tried and refuted.</source>
        <translation>
            <numerusform>Dabei muss %n weitere Annahme geprüft und widerlegt werden.</numerusform>
            <numerusform>Dabei müssen %n weitere Annahmen geprüft und widerlegt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no digit is left for [focus:{cell}].</source>
        <translation>Dann bleibt für [focus:{cell}] keine Ziffer übrig.</translation>
    </message>
    <message>
        <source>Then {digit} has no place left [focus:{inHouse}].</source>
        <translation>Dann hat die {digit} [focus:{inHouse}] keinen Platz mehr.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Warum das falsch ist</translation>
    </message>
    <message>
        <source>the assumption %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 is such as &quot;r1c2 = 4&quot;.</extracomment>
        <translation>der Annahme %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 holds numbers such as 7.2.</extracomment>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>steps %1</source>
        <translation>den Schritten %1</translation>
    </message>
    <message>
        <source>This rests on {grounds}.</source>
        <translation>Das beruht auf {grounds}.</translation>
    </message>
    <message>
        <source>Net through a tridagon</source>
        <translation>Netz durch ein Tridagon</translation>
    </message>
</context>
<context>
    <name>OutcomeSentences</name>
    <message>
        <source>No clues yet</source>
        <translation>Noch keine Vorgaben</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · one solution</source>
        <translation>
            <numerusform>%n Vorgabe · eine Lösung</numerusform>
            <numerusform>%n Vorgaben · eine Lösung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · more than one solution</source>
        <translation>
            <numerusform>%n Vorgabe · mehrere Lösungen</numerusform>
            <numerusform>%n Vorgaben · mehrere Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>No solution · clues clash</source>
        <translation>Keine Lösung · Vorgaben im Konflikt</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>The grid is already full, and every digit is right.</source>
        <translation>Das Gitter ist schon voll, und jede Ziffer stimmt.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Mehr als eine Lösung</translation>
    </message>
    <message>
        <source>The open cells can be filled in more than one way, so no reasoning can finish this puzzle. A clue may be missing.</source>
        <translation>Die freien Zellen lassen sich auf mehr als eine Art füllen, deshalb führt keine Logik dieses Rätsel zu Ende. Vielleicht fehlt eine Vorgabe.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>The next steps are still being worked out.</source>
        <translation>Die nächsten Schritte werden noch berechnet.</translation>
    </message>
    <message>
        <source>No more singles</source>
        <translation>Keine Einer mehr</translation>
    </message>
    <message>
        <source>No further step</source>
        <translation>Kein weiterer Schritt</translation>
    </message>
    <message>
        <source>No cell has only one digit left, and no digit has only one place.</source>
        <translation>Keine Zelle hat nur noch eine Ziffer, und keine Ziffer hat nur noch einen Platz.</translation>
    </message>
    <message>
        <source>None of the techniques allowed applies here.</source>
        <translation>Keine der erlaubten Techniken greift hier.</translation>
    </message>
    <message>
        <source>A digit stands twice in a row, column or box: see [removed:{cells}].</source>
        <translation>Eine Ziffer steht doppelt in einer Zeile, einer Spalte oder einem Block: siehe [removed:{cells}].</translation>
    </message>
    <message>
        <source>Every way to fill the open cells ends in a clash.</source>
        <translation>Jeder Versuch, die freien Zellen zu füllen, endet in einem Konflikt.</translation>
    </message>
    <message>
        <source>At least one of the digits that we started from must be wrong.</source>
        <translation>Mindestens eine der Ziffern, von denen wir ausgegangen sind, muss falsch sein.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>This is the only way to fill the grid.</source>
        <translation>Nur so lässt sich das Gitter füllen.</translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation>Eine von mehreren Lösungen</translation>
    </message>
    <message>
        <source>The grid can also be filled in other ways. A proper puzzle has only one.</source>
        <translation>Das Gitter lässt sich auch anders füllen. Ein richtiges Rätsel hat nur eine Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cell(s).</source>
        <translation>
            <numerusform>Das Rätsel ist in Ordnung: Es hat genau eine Lösung, aber für die %n freie Zelle braucht es schwerere Techniken.</numerusform>
            <numerusform>Das Rätsel ist in Ordnung: Es hat genau eine Lösung, aber für die %n freien Zellen braucht es schwerere Techniken.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digits that we started from allow a solution, so a candidate is missing.</source>
        <translation>Die Ziffern, von denen wir ausgingen, lassen eine Lösung zu. Also fehlt ein Kandidat.</translation>
    </message>
    <message>
        <source>The candidates lack what the solution needs: [removed:{candidates}].</source>
        <extracomment>{candidates} is a list such as &quot;4 in r1c2, and 7 in r5c5&quot;</extracomment>
        <translation>Unter den Kandidaten fehlt, was die Lösung braucht: [removed:{candidates}].</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] cannot all be right.</source>
        <translation>Die Einträge in [removed:{cells}] können nicht alle stimmen.</translation>
    </message>
    <message>
        <source>The entry in [removed:{cells}] is wrong.</source>
        <translation>Der Eintrag in [removed:{cells}] ist falsch.</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] are wrong.</source>
        <translation>Die Einträge in [removed:{cells}] sind falsch.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {digit} already.</source>
        <translation>In [focus:{cell}] steht schon die {digit}.</translation>
    </message>
    <message>
        <source>That is how [focus:{cell}] gets its {digit}.</source>
        <translation>So kommt die {digit} in [focus:{cell}].</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {held}, so it cannot be {digit}.</source>
        <translation>In [focus:{cell}] steht die {held}, also kann dort keine {digit} stehen.</translation>
    </message>
    <message>
        <source>The digit {digit} now stands [focus:{inHouse}]. So [removed:{cell} is not {digit}].</source>
        <translation>Die {digit} steht jetzt [focus:{inHouse}]. Also [removed:ist {cell} keine {digit}].</translation>
    </message>
    <message>
        <source>{digit} is no longer a candidate of [focus:{cell}].</source>
        <translation>Die {digit} ist in [focus:{cell}] kein Kandidat mehr.</translation>
    </message>
    <message>
        <source>That is why [focus:{cell}] cannot be {digit}.</source>
        <translation>Darum kann in [focus:{cell}] keine {digit} stehen.</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write to standard output. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>In die Standardausgabe kann nicht geschrieben werden. %1</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that gives the cause.</extracomment>
        <translation>%1 kann nicht geschrieben werden. %2</translation>
    </message>
</context>
<context>
    <name>PageFlow</name>
    <message>
        <source>Page {number}</source>
        <translation>Seite {number}</translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation>Das schließt [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>A cell that sees both cannot be {digit}.</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation>Eine Zelle, die beide sieht, kann keine {digit} sein.</translation>
    </message>
    <message>
        <source>A cell that sees them all cannot be {digit}.</source>
        <translation>Eine Zelle, die sie alle sieht, kann keine {digit} sein.</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digit}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Also [extra:muss {cells} eine {digit} sein].</translation>
    </message>
    <message>
        <source>Set {set} is the one cell {cells}, which can only be {digits}.</source>
        <extracomment>{set} is a letter, {cells} one cell, and {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>Die Menge {set} ist die einzelne Zelle {cells}, in die nur eine {digits} passt.</translation>
    </message>
    <message>
        <source>Set {set} is {cells}: {cellCount} cells {inHouse} with the {digitCount} digits {digits}, so it lacks just one of them.</source>
        <extracomment>{set} is a letter. {cellCount} is 2 or more, and {digitCount} is one more than that.</extracomment>
        <translation>Die Menge {set} besteht aus {cells}: {cellCount} Zellen {inHouse} mit den {digitCount} Ziffern {digits}, von denen also genau eine fehlt.</translation>
    </message>
    <message>
        <source>Set {set} is {cells}, and lacks just one of the digits {digits}.</source>
        <extracomment>{set} is a letter</extracomment>
        <translation>Die Menge {set} besteht aus {cells}, und ihr fehlt genau eine der Ziffern {digits}.</translation>
    </message>
    <message>
        <source>Two cells “see” each other if they share a row, column or box.</source>
        <translation>Zwei Zellen „sehen“ einander, wenn sie eine Zeile, eine Spalte oder einen Block teilen.</translation>
    </message>
    <message>
        <source>Seeing both, [removed:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, or a list. Cells see each other if they share a row, column or box.</extracomment>
        <translation>In beiden Fällen ist die {digit} [removed:von {cells} aus zu sehen und scheidet dort aus].</translation>
    </message>
    <message>
        <source>Seeing them all, [removed:{cells} cannot be {digit}].</source>
        <translation>In jedem Fall ist die {digit} [removed:von {cells} aus zu sehen und scheidet dort aus].</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell&apos;s short name, from its row and column</extracomment>
        <translation>z%1s%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>der Block oben links</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>der Block oben in der Mitte</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>der Block oben rechts</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>der Block links in der Mitte</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>der mittlere Block</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>der Block rechts in der Mitte</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>der Block unten links</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>der Block unten in der Mitte</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>der Block unten rechts</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>in the top-left box</source>
        <translation>im Block oben links</translation>
    </message>
    <message>
        <source>in the top-middle box</source>
        <translation>im Block oben in der Mitte</translation>
    </message>
    <message>
        <source>in the top-right box</source>
        <translation>im Block oben rechts</translation>
    </message>
    <message>
        <source>in the middle-left box</source>
        <translation>im Block links in der Mitte</translation>
    </message>
    <message>
        <source>in the centre box</source>
        <translation>im mittleren Block</translation>
    </message>
    <message>
        <source>in the middle-right box</source>
        <translation>im Block rechts in der Mitte</translation>
    </message>
    <message>
        <source>in the bottom-left box</source>
        <translation>im Block unten links</translation>
    </message>
    <message>
        <source>in the bottom-middle box</source>
        <translation>im Block unten in der Mitte</translation>
    </message>
    <message>
        <source>in the bottom-right box</source>
        <translation>im Block unten rechts</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>in Zeile %1</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>in Spalte %1</translation>
    </message>
    <message>
        <source>{one} and {last}</source>
        <translation>{one} und {last}</translation>
    </message>
    <message>
        <source>{list} and {last}</source>
        <translation>{list} und {last}</translation>
    </message>
    <message>
        <source>{one} or {last}</source>
        <translation>{one} oder {last}</translation>
    </message>
    <message>
        <source>{list} or {last}</source>
        <translation>{list} oder {last}</translation>
    </message>
    <message>
        <source>{digit}</source>
        <extracomment>A digit as a subject or an object, with an article if your language wants one</extracomment>
        <translation>die {digit}</translation>
    </message>
    <message>
        <source>not in {cell}</source>
        <extracomment>Follows &quot;4 is&quot;</extracomment>
        <translation>nicht in {cell}</translation>
    </message>
    <message>
        <source>{others}, {cell}</source>
        <extracomment>Adds a cell to {others} in &quot;not in {others} or {last}&quot;</extracomment>
        <translation>{others} noch in {cell}</translation>
    </message>
    <message>
        <source>not in {others} or {last}</source>
        <extracomment>Follows &quot;4 is&quot;. {others} is one cell or more.</extracomment>
        <translation>weder in {others} noch in {last}</translation>
    </message>
    <message>
        <source>{row}</source>
        <extracomment>A number in &quot;in rows 2 and 3&quot; or &quot;in columns 2 and 3&quot;</extracomment>
        <translation>{row}</translation>
    </message>
    <message>
        <source>{column}</source>
        <translation>{column}</translation>
    </message>
    <message>
        <source>in rows {numbers}</source>
        <translation>in den Zeilen {numbers}</translation>
    </message>
    <message>
        <source>in columns {numbers}</source>
        <translation>in den Spalten {numbers}</translation>
    </message>
    <message>
        <source>{digits} in {cells}</source>
        <extracomment>Both are lists</extracomment>
        <translation>{digits} in {cells}</translation>
    </message>
    <message>
        <source>{one}, and {last}</source>
        <extracomment>Ends a list whose items hold lists of their own</extracomment>
        <translation>{one} sowie {last}</translation>
    </message>
    <message>
        <source>{digit}</source>
        <comment>one of several</comment>
        <extracomment>Each digit of &quot;is 1, 4 or 7&quot;, with an article if your language repeats one</extracomment>
        <translation>{digit}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the items of a list that have commas of their own</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>{list}; and {last}</source>
        <translation>{list}; sowie {last}</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>Doubtful: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Unsicher: %1.</translation>
    </message>
    <message>
        <source>Corrected by the rules of Sudoku: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Nach den Sudoku-Regeln korrigiert: %1.</translation>
    </message>
    <message>
        <source>puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>puzzle %1, on page %2</source>
        <translation>Rätsel %1, auf Seite %2</translation>
    </message>
    <message>
        <source>Pencil marks that lack the true digit are passed over: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Notizen ohne die richtige Ziffer werden übergangen: %1.</translation>
    </message>
</context>
<context>
    <name>PictureSentences</name>
    <message>
        <source>No Sudoku was found. The whole grid must be in view, with its clues.</source>
        <translation>Es wurde kein Sudoku gefunden. Das ganze Gitter muss mit seinen Vorgaben zu sehen sein.</translation>
    </message>
    <message>
        <source>This is not a picture.</source>
        <translation>Das ist kein Bild.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read. Save the picture as JPEG or PNG.</source>
        <extracomment>%1 is a kind of file, such as HEIC.</extracomment>
        <translation>%1-Bilder können nicht gelesen werden. Speichere das Bild als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>Reading %1 pictures needs Qt&apos;s image format plug-ins, which Debian calls %2.</source>
        <extracomment>%1 is a kind of file, such as WebP, and %2 the name of a package.</extracomment>
        <translation>Zum Lesen von %1-Bildern sind Qts Bildformat-Plug-ins nötig, die bei Debian %2 heißen.</translation>
    </message>
    <message>
        <source>This copy of Crosshatch cannot read pictures or PDFs, as it was built without OpenCV and Qt PDF.</source>
        <translation>Diese Ausgabe von Crosshatch kann weder Bilder noch PDFs lesen, da sie ohne OpenCV und Qt PDF gebaut wurde.</translation>
    </message>
    <message>
        <source>The part of Crosshatch that reads pictures with OpenCV and Qt PDF could not be loaded. %1</source>
        <extracomment>%1 is a message from the system.</extracomment>
        <translation>Der Teil von Crosshatch, der Bilder mit OpenCV und Qt PDF liest, konnte nicht geladen werden. %1</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short.</source>
        <extracomment>%1 is a kind of file, such as JPEG or PDF.</extracomment>
        <translation>Diese %1-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This PDF is encrypted. Save a copy without its password, or take a screenshot of the puzzle.</source>
        <translation>Dieses PDF ist verschlüsselt. Speichere eine Kopie ohne Passwort oder mache ein Bildschirmfoto des Rätsels.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of %1 MiB for pictures and PDFs.</source>
        <translation>Diese Datei überschreitet die Grenze von %1 MiB für Bilder und PDFs.</translation>
    </message>
    <message>
        <source>This picture has %1 megapixels, and the limit is %2.</source>
        <translation>Dieses Bild hat %1 Megapixel, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>This file has %1 pages, and the limit is %2.</source>
        <extracomment>Both numbers are in the hundreds.</extracomment>
        <translation>Diese Datei hat %1 Seiten, und die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>These four corners do not enclose a grid.</source>
        <translation>Diese vier Ecken umschließen kein Gitter.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this picture or PDF.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um dieses Bild oder PDF zu lesen.</translation>
    </message>
    <message>
        <source>This picture could not be read. %1</source>
        <extracomment>%1 is a message from a library, in English.</extracomment>
        <translation>Dieses Bild konnte nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>This PDF has form fields, whose digits cannot be read. Print it to a new PDF, or take a screenshot of the puzzle.</source>
        <translation>Dieses PDF hat Formularfelder, deren Ziffern nicht gelesen werden können. Drucke es in ein neues PDF oder mache ein Bildschirmfoto des Rätsels.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Lay the puzzles out as a PDF, in black and white.</source>
        <translation>Setzt die Rätsel als PDF, in Schwarz-Weiß.</translation>
    </message>
    <message>
        <source>--output is required. The paper is A4, or Letter where the locale measures in inches.</source>
        <translation>--output ist erforderlich. Das Papier ist A4, oder Letter, wenn die Region in Zoll misst.</translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (the default), 2, 4 or 6.</source>
        <translation>Rätsel pro Seite: 1 (Standard), 2, 4 oder 6.</translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation>Fügt Seiten mit den Lösungen hinzu.</translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle, with a picture of every step.</source>
        <translation>Fügt zu jedem Rätsel den Lösungsweg hinzu, mit einem Bild für jeden Schritt.</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>Gib die PDF-Datei mit --output an.</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>Das PDF konnte nicht erstellt werden.</translation>
    </message>
</context>
<context>
    <name>PuzzleFileGuard</name>
    <message>
        <source>%1 names a file of puzzles. Choose another name.</source>
        <translation>%1 ist der Name einer Rätseldatei. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>Jeder Datensatz ergibt eine Zeile, mit Tabulatoren zwischen dem Rätsel, seiner Bewertung, seiner Stufe und seiner schwersten Technik. Auf ein Rätsel ohne genau eine Lösung folgt &quot;Unsolvable&quot; oder &quot;Multiple solutions&quot;, und ein unlesbarer Datensatz ergibt &quot;Invalid&quot;.</translation>
    </message>
    <message>
        <source>Say how hard each puzzle is.</source>
        <translation>Sagt, wie schwer jedes Rätsel ist.</translation>
    </message>
    <message>
        <source>Print the puzzle and one number: with time, the seconds that people typically take, and with se, Sudoku Explainer&apos;s rating.</source>
        <extracomment>Leave &quot;time&quot; and &quot;se&quot; in English.</extracomment>
        <translation>Gibt das Rätsel und eine Zahl aus: mit time die Sekunden, die man üblicherweise braucht, mit se die Bewertung nach Sudoku Explainer.</translation>
    </message>
</context>
<context>
    <name>RatingNames</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>over %1 minutes</source>
        <translation>über %1 Minuten</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>etwa %n Minute</numerusform>
            <numerusform>etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 minutes</source>
        <translation>%1 bis %2 Minuten</translation>
    </message>
    <message>
        <source>Working out the Sudoku Explainer (SE) rating…</source>
        <translation>Die Bewertung nach Sudoku Explainer (SE) wird berechnet …</translation>
    </message>
    <message>
        <source>Sudoku Explainer (SE) rating: %1.</source>
        <translation>Bewertung nach Sudoku Explainer (SE): %1.</translation>
    </message>
    <message>
        <source>An estimate: within %1 of Sudoku Explainer&apos;s for nine such puzzles in ten.</source>
        <translation>Eine Schätzung: Bei neun von zehn solchen Rätseln weicht sie höchstens um %1 von der des Sudoku Explainer ab.</translation>
    </message>
</context>
<context>
    <name>RecapText</name>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Every digit is right. Well done.</source>
        <translation>Jede Ziffer stimmt. Gut gemacht.</translation>
    </message>
    <message>
        <source>Players take %1.</source>
        <extracomment>%1 is such as &quot;about 9 minutes&quot;</extracomment>
        <translation>Andere brauchen %1.</translation>
    </message>
    <message>
        <source>This review begins where you started again.</source>
        <translation>Dieser Rückblick beginnt dort, wo du neu begonnen hast.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>Such as &quot;No hints, 1 slip.&quot;</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Keine Tipps</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>no slips</source>
        <translation>keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) were filled in for you.</source>
        <translation>
            <numerusform>%n Ziffer wurde für dich eingetragen.</numerusform>
            <numerusform>%n Ziffern wurden für dich eingetragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s) to go</source>
        <translation>
            <numerusform>Bei %n offenen Zelle</numerusform>
            <numerusform>Bei %n offenen Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Before %1</source>
        <extracomment>%1 is such as &quot;row 5, column 5&quot;</extracomment>
        <translation>Vor %1</translation>
    </message>
    <message>
        <source>The %1 in %2</source>
        <translation>Die %1 in %2</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>watched</source>
        <extracomment>The user looked at the solver&apos;s steps, or at the solution</extracomment>
        <translation>zugesehen</translation>
    </message>
    <message>
        <source>A wrong %1 stood in %2.</source>
        <translation>In %2 stand eine falsche %1.</translation>
    </message>
    <message>
        <source>You looked at the steps or the solution.</source>
        <translation>Du hast dir die Schritte oder die Lösung angesehen.</translation>
    </message>
    <message numerus="yes">
        <source>It stood for %n move(s).</source>
        <translation>
            <numerusform>Sie stand %n Zug lang.</numerusform>
            <numerusform>Sie stand %n Züge lang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This review and its counts cover only the last %n cell(s).</source>
        <translation>
            <numerusform>Dieser Rückblick und seine Zahlen umfassen nur %n letzte Zelle.</numerusform>
            <numerusform>Dieser Rückblick und seine Zahlen umfassen nur die letzten %n Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no single. This would have helped: %1.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>Es gab keinen Einer. Das hätte geholfen: %1.</translation>
    </message>
    <message>
        <source>A naked single was waiting in %1.</source>
        <translation>Ein nackter Einer wartete in %1.</translation>
    </message>
    <message>
        <source>Several naked singles were waiting, one in %1.</source>
        <translation>Mehrere nackte Einer warteten, einer in %1.</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box was in %1.</source>
        <translation>Die letzte leere Zelle einer Zeile, einer Spalte oder eines Blocks lag in %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 could be cross-hatched.</source>
        <translation>Die %1 in %2 war durch Absuchen der Blöcke zu finden.</translation>
    </message>
    <message>
        <source>A hidden single was waiting in %1.</source>
        <translation>Ein versteckter Einer wartete in %1.</translation>
    </message>
    <message>
        <source>Several hidden singles were waiting, one in %1.</source>
        <translation>Mehrere versteckte Einer warteten, einer in %1.</translation>
    </message>
</context>
<context>
    <name>RepairSentences</name>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>There is nothing to mend.</source>
        <translation>Es gibt nichts zu korrigieren.</translation>
    </message>
    <message>
        <source>Wrong digit</source>
        <translation>Falsche Ziffer</translation>
    </message>
    <message>
        <source>One clue too many</source>
        <translation>Eine Vorgabe zu viel</translation>
    </message>
    <message>
        <source>Clue left out</source>
        <translation>Vorgabe vergessen</translation>
    </message>
    <message>
        <source>Clue one cell off</source>
        <translation>Vorgabe eine Zelle daneben</translation>
    </message>
    <message>
        <source>Neighbours swapped</source>
        <translation>Nachbarn vertauscht</translation>
    </message>
    <message>
        <source>Blank missed</source>
        <translation>Leerzelle übersprungen</translation>
    </message>
    <message>
        <source>Blank typed twice</source>
        <translation>Leerzelle doppelt getippt</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln solution(s)</source>
        <translation>
            <numerusform>Über %Ln Lösung</numerusform>
            <numerusform>Über %Ln Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln Lösung</numerusform>
            <numerusform>%Ln Lösungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A proper puzzle has only one. These differ in [extra:%n cell(s)].</source>
        <translation>
            <numerusform>Ein richtiges Rätsel hat nur eine. Diese unterscheiden sich in [extra:%n Zelle].</numerusform>
            <numerusform>Ein richtiges Rätsel hat nur eine. Diese unterscheiden sich in [extra:%n Zellen].</numerusform>
        </translation>
    </message>
    <message>
        <source>No clues clash, but the grid cannot be completed.</source>
        <translation>Keine Vorgaben stehen im Konflikt, aber das Gitter lässt sich nicht füllen.</translation>
    </message>
    <message numerus="yes">
        <source>[removed:%n clue(s)] clash.</source>
        <translation>
            <numerusform>[removed:%n Vorgabe] steht im Konflikt.</numerusform>
            <numerusform>[removed:%n Vorgaben] stehen im Konflikt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues in [removed:{cells}] clash.</source>
        <translation>Die Vorgaben in [removed:{cells}] stehen im Konflikt.</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle needs at least %n clue(s).</source>
        <translation>
            <numerusform>Ein Rätsel braucht mindestens %n Vorgabe.</numerusform>
            <numerusform>Ein Rätsel braucht mindestens %n Vorgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look in the original for a clue that you left out.</source>
        <translation>Suche im Original nach einer Vorgabe, die du vergessen hast.</translation>
    </message>
    <message>
        <source>No cell stands out. Compare the repairs with the original.</source>
        <translation>Keine Zelle fällt besonders auf. Vergleiche die Korrekturen mit dem Original.</translation>
    </message>
    <message>
        <source>First compare [witness:{cells}] with the original.</source>
        <translation>Vergleiche zuerst [witness:{cells}] mit dem Original.</translation>
    </message>
    <message>
        <source>First compare the cells [witness:from {first} to {last}] with the original.</source>
        <translation>Vergleiche zuerst die Zellen [witness:von {first} bis {last}] mit dem Original.</translation>
    </message>
    <message>
        <source>Change the {old} in {first} to {new}.</source>
        <extracomment>{first}, {last} and {added} are cells, {old} and {new} digits</extracomment>
        <translation>Ändere die {old} in {first} zu {new}.</translation>
    </message>
    <message>
        <source>Remove the {old} from {first}.</source>
        <translation>Entferne die {old} aus {first}.</translation>
    </message>
    <message>
        <source>Put {new} in {first}.</source>
        <translation>Setze eine {new} in {first}.</translation>
    </message>
    <message>
        <source>Move the {old} from {first} to {last}.</source>
        <translation>Verschiebe die {old} von {first} nach {last}.</translation>
    </message>
    <message>
        <source>Swap {first} and {last}.</source>
        <translation>Vertausche {first} und {last}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell right.</source>
        <translation>Verschiebe die Vorgaben von {first} bis {last} um eine Zelle nach rechts.</translation>
    </message>
    <message>
        <source>Move the {old} in {first} one cell left, and put {new} in {added}.</source>
        <translation>Verschiebe die {old} in {first} um eine Zelle nach links und setze eine {new} in {added}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left, and put {new} in {added}.</source>
        <translation>Verschiebe die Vorgaben von {first} bis {last} um eine Zelle nach links und setze eine {new} in {added}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left.</source>
        <translation>Verschiebe die Vorgaben von {first} bis {last} um eine Zelle nach links.</translation>
    </message>
    <message>
        <source>This looks like a Sudoku X: it has exactly one solution if both long diagonals must also hold every digit.</source>
        <translation>Das sieht nach einem Sudoku X aus: Es hat genau eine Lösung, wenn auch beide Hauptdiagonalen jede Ziffer enthalten müssen.</translation>
    </message>
    <message>
        <source>This looks like a Windoku: it has exactly one solution if four more boxes must also hold every digit.</source>
        <translation>Das sieht nach einem Windoku aus: Es hat genau eine Lösung, wenn auch vier weitere Blöcke jede Ziffer enthalten müssen.</translation>
    </message>
    <message>
        <source>Crosshatch solves only classic Sudoku. If this is meant to be one, clues are missing.</source>
        <translation>Crosshatch löst nur klassische Sudokus. Falls dies eines sein soll, fehlen Vorgaben.</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] blank in the original?</source>
        <translation>Ist [witness:{cell}] im Original leer?</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] an {digit} in the original?</source>
        <translation>Steht im Original in [witness:{cell}] eine {digit}?</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] a {digit} in the original?</source>
        <translation>Steht im Original in [witness:{cell}] eine {digit}?</translation>
    </message>
    <message>
        <source>What does the original have in [witness:{cell}]? Type the digit, or 0 for a blank.</source>
        <translation>Was steht im Original in [witness:{cell}]? Tippe die Ziffer oder 0 für eine leere Zelle.</translation>
    </message>
    <message>
        <source>One repair is left.</source>
        <translation>Eine Korrektur bleibt übrig.</translation>
    </message>
    <message>
        <source>No repair fits your answers. If they are right, there are more slips: keep what you have corrected, and go on row by row.</source>
        <translation>Keine Korrektur passt zu deinen Antworten. Wenn sie stimmen, gibt es weitere Tippfehler: Behalte, was du korrigiert hast, und mach Zeile für Zeile weiter.</translation>
    </message>
    <message>
        <source>Compare [witness:{row}] with the original. Type over what differs, or shift the row from the cursor on.</source>
        <translation>Vergleiche [witness:{row}] mit dem Original. Überschreibe, was abweicht, oder verschiebe die Zeile ab dem Cursor.</translation>
    </message>
    <message>
        <source>One slip or two cannot explain this, so there may be more. Compare the grid with the original, row by row.</source>
        <translation>Ein oder zwei Tippfehler erklären das nicht, es können also mehr sein. Vergleiche das Gitter Zeile für Zeile mit dem Original.</translation>
    </message>
</context>
<context>
    <name>ReviewSentences</name>
    <message>
        <source>Link {number} fails.</source>
        <translation>Verbindung {number} ist fehlerhaft.</translation>
    </message>
    <message>
        <source>[placed:Your reasoning holds.] Technique: {name}.</source>
        <translation>[placed:Deine Überlegung stimmt.] Technik: {name}.</translation>
    </message>
    <message>
        <source>It also rules out [removed:{candidates}].</source>
        <translation>Sie schließt auch [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>It leaves [placed:{candidates}].</source>
        <translation>Übrig bleibt: [placed:{candidates}].</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Stelle %1</translation>
    </message>
    <message>
        <source>column %1 of line %2</source>
        <translation>Stelle %1 der Zeile %2</translation>
    </message>
    <message>
        <source>The chain cannot be read from %1 on, as it may have at most %2 characters.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>Die Kette lässt sich ab %1 nicht lesen, denn sie darf höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>The chain cannot be read at %1. Write it like this: %2</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;, and %2 an example.</extracomment>
        <translation>Die Kette lässt sich an %1 nicht lesen. Schreibe sie so: %2</translation>
    </message>
    <message>
        <source>The notation at %1 is not supported. A node must be a candidate, a group, a hidden set or an almost locked set.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>Die Notation an %1 wird nicht unterstützt. Ein Knoten muss ein Kandidat, eine Gruppe, eine versteckte Menge oder eine fast gesperrte Menge sein.</translation>
    </message>
    <message>
        <source>[placed:The whole chain does hold] once singles, intersections and subsets have been done.</source>
        <translation>[placed:Die ganze Kette stimmt aber], sobald Einer, Schnittmengen und Teilmengen erledigt sind.</translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>What can go in [focus:{cell}]?</source>
        <translation>Was passt in [focus:{cell}]?</translation>
    </message>
    <message numerus="yes">
        <source>Its row, column and box already hold [witness:{digits}].</source>
        <translation>
            <numerusform>Zeile, Spalte und Block dieser Zelle enthalten schon die [witness:{digits}].</numerusform>
            <numerusform>Zeile, Spalte und Block dieser Zelle enthalten schon die Ziffern [witness:{digits}].</numerusform>
        </translation>
    </message>
    <message>
        <source>[removed:No digit is left] for this cell.</source>
        <translation>Für diese Zelle [removed:bleibt keine Ziffer übrig].</translation>
    </message>
    <message>
        <source>Where can {digit} go [focus:{inHouse}]?</source>
        <translation>Wo ist [focus:{inHouse}] Platz für die {digit}?</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out {cells}.</source>
        <translation>Die [witness:{digit} {inHouses}] schließt {cells} aus.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out {cells}.</source>
        <translation>Die [witness:{digit} steht schon {inHouses}]. Das schließt {cells} aus.</translation>
    </message>
    <message>
        <source>[removed:No place is left] for {digit}.</source>
        <translation>Für die {digit} [removed:bleibt kein Platz übrig].</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Letzte Zelle</translation>
    </message>
    <message>
        <source>Only one cell is still open.</source>
        <translation>Nur eine Zelle ist noch frei.</translation>
    </message>
    <message>
        <source>So [placed:{cell} is {digit}].</source>
        <translation>Also [placed:steht in {cell} die {digit}].</translation>
    </message>
    <message>
        <source>Step {steps} ruled out [removed:{candidates}].</source>
        <translation>Schritt {steps} hat [removed:{candidates}] ausgeschlossen.</translation>
    </message>
    <message>
        <source>Steps {steps} ruled out [removed:{candidates}].</source>
        <translation>Die Schritte {steps} haben [removed:{candidates}] ausgeschlossen.</translation>
    </message>
    <message>
        <source>The pencil marks already leave out [removed:{candidates}].</source>
        <translation>Die Notizen schließen [removed:{candidates}] schon aus.</translation>
    </message>
    <message>
        <source>That leaves only [placed:{digit}].</source>
        <translation>Damit bleibt nur die [placed:{digit}].</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] leaves one place.</source>
        <translation>Die [witness:{digit} {inHouses}] lässt nur einen Platz übrig.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] leave one place.</source>
        <translation>Die [witness:{digit} steht schon {inHouses}]. So bleibt nur ein Platz.</translation>
    </message>
    <message>
        <source>[focus:This row’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>Die [witness:{digit}] [focus:dieser Zeile] passt nur [placed:hier].</translation>
    </message>
    <message>
        <source>[focus:This column’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>Die [witness:{digit}] [focus:dieser Spalte] passt nur [placed:hier].</translation>
    </message>
    <message>
        <source>[focus:This box’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>Die [witness:{digit}] [focus:dieses Blocks] passt nur [placed:hier].</translation>
    </message>
    <message>
        <source>[focus:This row] lacks only [placed:{digit}].</source>
        <translation>[focus:Dieser Zeile] fehlt nur die [placed:{digit}].</translation>
    </message>
    <message>
        <source>[focus:This column] lacks only [placed:{digit}].</source>
        <translation>[focus:Dieser Spalte] fehlt nur die [placed:{digit}].</translation>
    </message>
    <message>
        <source>[focus:This box] lacks only [placed:{digit}].</source>
        <translation>[focus:Diesem Block] fehlt nur die [placed:{digit}].</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left.</source>
        <translation>Nur die [placed:{digit}] bleibt.</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left [focus:here].</source>
        <translation>[focus:Hier] bleibt nur die [placed:{digit}].</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is missing.</source>
        <translation>Nur die [placed:{digit}] fehlt.</translation>
    </message>
    <message>
        <source>[witness:{digit}] fits only [placed:here].</source>
        <translation>Die [witness:{digit}] passt nur [placed:hier].</translation>
    </message>
    <message>
        <source>The digit {digit} already stands [focus:{inHouse}]: look at {witness}. So [removed:{cell} is not {digit}].</source>
        <translation>Die {digit} steht schon [focus:{inHouse}], siehe {witness}. Also [removed:ist {cell} keine {digit}].</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Print each puzzle&apos;s solution.</source>
        <translation>Gibt die Lösung jedes Rätsels aus.</translation>
    </message>
    <message>
        <source>Each record gets one line: the 81 digits of its solution, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot;, or &quot;Invalid&quot; if it cannot be read.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>Jeder Datensatz ergibt eine Zeile: die 81 Ziffern seiner Lösung, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot; oder, wenn er unlesbar ist, &quot;Invalid&quot;.</translation>
    </message>
    <message>
        <source>Use naked and hidden singles only, and print &quot;Stuck&quot; where they do not reach the solution.</source>
        <extracomment>Leave &quot;Stuck&quot; in English.</extracomment>
        <translation>Verwendet nur Nackte und Versteckte Einer und gibt &quot;Stuck&quot; aus, wo sie nicht zur Lösung führen.</translation>
    </message>
</context>
<context>
    <name>SpottingText</name>
    <message>
        <source>Take a row or column with few empty cells, and name the digits that it lacks. For each, cross off the cells whose box or crossing line has it already.</source>
        <translation>Nimm eine Zeile oder Spalte mit wenigen leeren Zellen und nenne die fehlenden Ziffern. Streiche für jede die Zellen, deren Block oder kreuzende Linie sie schon hat.</translation>
    </message>
    <message>
        <source>Look where a crowded row crosses a crowded column. Count from 1 to 9, and skip each digit that the cell&apos;s row, column or box has.</source>
        <translation>Sieh nach, wo eine volle Zeile eine volle Spalte kreuzt. Zähle von 1 bis 9 und überspringe jede Ziffer, die in Zeile, Spalte oder Block der Zelle steht.</translation>
    </message>
    <message>
        <source>Take one digit through the boxes. When its two or three places in a box line up, look along that line outside the box.</source>
        <translation>Gehe mit einer Ziffer durch die Blöcke. Liegen ihre zwei oder drei Plätze in einem Block auf einer Linie, sieh dir diese Linie außerhalb des Blocks an.</translation>
    </message>
    <message>
        <source>Take one digit along the rows, and then the columns. When all its places in a line fall in one box, look at the rest of that box.</source>
        <translation>Gehe mit einer Ziffer die Zeilen und dann die Spalten durch. Fallen alle ihre Plätze in einer Linie in einen Block, sieh dir den Rest des Blocks an.</translation>
    </message>
    <message>
        <source>Whenever a cell has just two candidates, look along its row, column and box for its twin.</source>
        <translation>Hat eine Zelle nur zwei Kandidaten, suche in ihrer Zeile, ihrer Spalte und ihrem Block nach ihrem Zwilling.</translation>
    </message>
    <message>
        <source>Show one digit, and note the rows in which it has just two places. Look for two of them that use the same columns. Then do the same with columns.</source>
        <translation>Hebe eine Ziffer hervor und merke dir die Zeilen, in denen sie nur zwei Plätze hat. Suche zwei davon mit denselben Spalten. Mach es dann ebenso mit den Spalten.</translation>
    </message>
    <message>
        <source>In one row, column or box, count the places of each digit. Look for two digits that have the same two.</source>
        <translation>Zähle in einer Zeile, einer Spalte oder einem Block die Plätze jeder Ziffer. Suche zwei Ziffern mit denselben zwei Plätzen.</translation>
    </message>
    <message>
        <source>In one row, column or box, look only at cells with two or three candidates. Start from one, and add cells that bring in hardly any new digit.</source>
        <translation>Sieh dir in einer Zeile, einer Spalte oder einem Block nur Zellen mit zwei oder drei Kandidaten an. Beginne mit einer und nimm Zellen dazu, die kaum neue Ziffern bringen.</translation>
    </message>
    <message>
        <source>Show one digit, and keep only the rows in which it has two or three places. Look for three that stay within three columns. A row need not use all three.</source>
        <translation>Hebe eine Ziffer hervor und behalte nur die Zeilen, in denen sie zwei oder drei Plätze hat. Suche drei, die in drei Spalten bleiben. Eine Zeile muss nicht alle drei nutzen.</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Look for three that keep to the same three cells.</source>
        <translation>Liste in einer Zeile, einer Spalte oder einem Block mit vielen leeren Zellen die Ziffern mit nur zwei oder drei Plätzen auf. Suche drei, die in denselben drei Zellen bleiben.</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two lines match at one end only, look at the cells that see both of the other ends.</source>
        <translation>Suche wie nach einem X-Wing. Passen zwei Linien nur an einem Ende zusammen, sieh dir die Zellen an, die beide anderen Enden sehen.</translation>
    </message>
    <message>
        <source>Show one digit, and find a row and a column with two places each. If they meet in a box, look at the cell where the lines through their far ends cross.</source>
        <translation>Hebe eine Ziffer hervor und finde eine Zeile und eine Spalte mit je zwei Plätzen. Treffen sie sich in einem Block, sieh dir die Zelle an, in der sich die Linien durch ihre äußeren Enden kreuzen.</translation>
    </message>
    <message>
        <source>Show one digit, and start from a box with just two places. Follow a line from one of them to the end of another such pair.</source>
        <translation>Hebe eine Ziffer hervor und beginne bei einem Block mit nur zwei Plätzen. Folge von einem davon einer Linie bis zum Ende eines anderen solchen Paars.</translation>
    </message>
    <message>
        <source>Show one digit, and find a box whose places make an L, a T or a cross. Follow one arm out of the box, to a line with just two places.</source>
        <translation>Hebe eine Ziffer hervor und finde einen Block, dessen Plätze ein L, ein T oder ein Kreuz bilden. Folge einem Arm aus dem Block hinaus bis zu einer Linie mit nur zwei Plätzen.</translation>
    </message>
    <message>
        <source>Look only at cells with two candidates. Take one as the pivot, and look for two that it sees which split its digits between them and share a third.</source>
        <translation>Sieh dir nur Zellen mit zwei Kandidaten an. Nimm eine als Angelpunkt und suche zwei, die sie sieht, die ihre Ziffern unter sich aufteilen und eine dritte gemeinsam haben.</translation>
    </message>
    <message>
        <source>Start from a cell with three candidates. Look for a cell with two of them in its box, and another with a different two in its row or column.</source>
        <translation>Beginne bei einer Zelle mit drei Kandidaten. Suche in ihrem Block eine Zelle mit zwei davon und in ihrer Zeile oder Spalte eine mit zwei anderen davon.</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates that do not see each other. For each digit, look for a row, column or box with two places for it, one in sight of each cell.</source>
        <translation>Finde zwei Zellen mit denselben zwei Kandidaten, die einander nicht sehen. Suche für jede Ziffer eine Zeile, eine Spalte oder einen Block mit zwei Plätzen, von denen jede Zelle einen sieht.</translation>
    </message>
    <message>
        <source>When two cells of a row or column have the same two candidates, look for the same digits in two cells that complete a rectangle within two boxes.</source>
        <translation>Haben zwei Zellen einer Zeile oder Spalte dieselben zwei Kandidaten, suche diese Ziffern in zwei Zellen, die ein Rechteck in zwei Blöcken vervollständigen.</translation>
    </message>
    <message>
        <source>From a cell with two candidates, find a rectangle whose corners all have both. At the opposite corner, count the places of each digit in the row and the column.</source>
        <translation>Finde von einer Zelle mit zwei Kandidaten aus ein Rechteck, dessen Ecken alle beide haben. Zähle an der gegenüberliegenden Ecke die Plätze jeder Ziffer in Zeile und Spalte.</translation>
    </message>
    <message>
        <source>Look only at solved digits, never at the bold clues. Find two or three that are corners of a rectangle in two boxes, and see what would complete the swap.</source>
        <translation>Sieh dir nur gelöste Ziffern an, nie die fetten Vorgaben. Finde zwei oder drei, die Ecken eines Rechtecks in zwei Blöcken sind, und überlege, was den Tausch möglich machen würde.</translation>
    </message>
    <message>
        <source>When a fish is spoilt by a place or two, see whether they share a box with one of its corners. Only that box can lose candidates.</source>
        <translation>Verderben ein oder zwei Plätze einen Fisch, prüfe, ob sie mit einer seiner Ecken im selben Block liegen. Nur dieser Block kann Kandidaten verlieren.</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Set aside the cells with many candidates, and count the digits of those that are left.</source>
        <translation>Probiere Zeilen, Spalten und Blöcke mit acht oder neun leeren Zellen. Lass die Zellen mit vielen Kandidaten beiseite und zähle die Ziffern der übrigen.</translation>
    </message>
    <message>
        <source>When the same pair of candidates shows in four cells or more, walk from one to the next. Cells that are three steps apart must differ.</source>
        <translation>Steht dasselbe Kandidatenpaar in vier oder mehr Zellen, gehe von einer zur nächsten. Zellen im Abstand von drei Schritten müssen verschieden sein.</translation>
    </message>
    <message>
        <source>Choose a digit that has just two places in many rows, columns and boxes. Start at one such place, and follow every pair that leads on from it.</source>
        <translation>Wähle eine Ziffer, die in vielen Zeilen, Spalten und Blöcken nur zwei Plätze hat. Beginne an einem solchen Platz und folge jedem Paar, das von dort weiterführt.</translation>
    </message>
    <message>
        <source>It needs a digit that is placed once at most. Keep the rows in which it has up to four places, and look for four that avoid the same columns.</source>
        <translation>Dafür braucht es eine Ziffer, die höchstens einmal gesetzt ist. Behalte die Zeilen, in denen sie bis zu vier Plätze hat, und suche vier, die dieselben Spalten meiden.</translation>
    </message>
    <message>
        <source>Try a row, column or box that is quite empty. Look for four digits that are all missing from the same five cells.</source>
        <translation>Probiere eine ganz leere Zeile, Spalte oder einen ganz leeren Block. Suche vier Ziffern, die alle in denselben fünf Zellen fehlen.</translation>
    </message>
    <message>
        <source>Near the end, notice when every empty cell has two candidates, except one. Of that cell&apos;s digits, find the one with three places in its row.</source>
        <translation>Achte gegen Ende darauf, ob alle leeren Zellen bis auf eine zwei Kandidaten haben. Finde unter den Ziffern dieser Zelle die mit drei Plätzen in ihrer Zeile.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, look for two cells with four digits, or three with five. Then look for a cell with two of those in the line, and one with another two in the box.</source>
        <translation>Suche dort, wo eine Linie einen Block kreuzt, zwei Zellen mit vier Ziffern oder drei mit fünf. Suche dann in der Linie eine Zelle mit zwei davon und im Block eine mit zwei anderen.</translation>
    </message>
    <message>
        <source>Show one digit, and find every row, column and box with just two places. Join these pairs wherever an end of one sees an end of another.</source>
        <translation>Hebe eine Ziffer hervor und finde alle Zeilen, Spalten und Blöcke mit nur zwei Plätzen. Verbinde diese Paare, wo ein Ende des einen ein Ende eines anderen sieht.</translation>
    </message>
    <message>
        <source>Pick a cell with two candidates, and suppose that one is false. Follow what that forces through other such cells, until the first digit turns up again.</source>
        <translation>Wähle eine Zelle mit zwei Kandidaten und nimm an, einer sei falsch. Verfolge durch andere solche Zellen, was daraus folgt, bis die erste Ziffer wieder auftaucht.</translation>
    </message>
    <message>
        <source>Strong links are scarce, so start from them: cells with two candidates, and digits with two places. After each one, ask whether anything clashes with both ends so far.</source>
        <translation>Starke Verbindungen sind selten, beginne also mit ihnen: Zellen mit zwei Kandidaten und Ziffern mit zwei Plätzen. Frage nach jeder, ob etwas mit beiden bisherigen Enden kollidiert.</translation>
    </message>
    <message>
        <source>A cell with two candidates is the smallest set. Start from one, and look nearby for a few cells, with one digit to spare, that have both of its digits.</source>
        <translation>Eine Zelle mit zwei Kandidaten ist die kleinste Menge. Beginne bei einer und suche in der Nähe einige Zellen mit einer überzähligen Ziffer, die ihre beiden Ziffern haben.</translation>
    </message>
    <message>
        <source>When an XY-Wing lacks a cell, see whether a small set could take its place. The middle set is often a single cell.</source>
        <translation>Fehlt einem XY-Wing eine Zelle, prüfe, ob eine kleine Menge ihren Platz einnehmen kann. Die mittlere Menge ist oft eine einzelne Zelle.</translation>
    </message>
    <message>
        <source>When a chain runs out of strong links, see whether its last digit is taken from a set with one digit to spare. Go on from any other digit of that set.</source>
        <translation>Gehen einer Kette die starken Verbindungen aus, prüfe, ob ihre letzte Ziffer einer Menge mit einer überzähligen Ziffer genommen wird. Mach mit einer anderen Ziffer dieser Menge weiter.</translation>
    </message>
    <message>
        <source>Choose a cell with three candidates, or a digit with three places, among many strong links. Note what the first case rules out, and steer the others towards it.</source>
        <translation>Wähle inmitten vieler starker Verbindungen eine Zelle mit drei Kandidaten oder eine Ziffer mit drei Plätzen. Merke dir, was der erste Fall ausschließt, und lenke die anderen dorthin.</translation>
    </message>
    <message>
        <source>This is the last resort, and it has no drill. Suppose a candidate that would fill many cells at once, so that a contradiction comes soon.</source>
        <translation>Das ist das letzte Mittel, und es gibt dazu keine Übung. Nimm einen Kandidaten an, der viele Zellen auf einmal füllen würde, damit bald ein Widerspruch entsteht.</translation>
    </message>
    <message>
        <source>When a fish has one line too many on either side, see whether a box holds the places of two of them.</source>
        <translation>Hat ein Fisch auf einer Seite eine Linie zu viel, prüfe, ob ein Block die Plätze von zweien davon enthält.</translation>
    </message>
    <message>
        <source>Look at a digit with few places left. Take a row and a column that meet in an empty rectangle, and count how few houses cover them.</source>
        <translation>Betrachte eine Ziffer mit wenigen Plätzen. Nimm eine Zeile und eine Spalte, die sich in einem leeren Rechteck treffen, und zähle, wie wenige Einheiten sie abdecken.</translation>
    </message>
    <message>
        <source>Take a cell with three candidates as the stem. For each of them, look along its lines for a small set that also has the same further digit.</source>
        <translation>Nimm eine Zelle mit drei Kandidaten als Stiel. Suche für jeden entlang ihrer Linien eine kleine Menge, die auch dieselbe weitere Ziffer hat.</translation>
    </message>
    <message>
        <source>Look for a row and a column that are nearly full outside the box in which they cross, and that lack the same digits.</source>
        <translation>Suche eine Zeile und eine Spalte, die außerhalb ihres Kreuzungsblocks fast voll sind und denen dieselben Ziffern fehlen.</translation>
    </message>
    <message>
        <source>Look for four corner boxes that each have three clues on a diagonal, with one clue of each at the corner of a rectangle.</source>
        <translation>Suche vier Eckblöcke mit je drei Vorgaben auf einer Diagonale, von denen je eine an der Ecke eines Rechtecks steht.</translation>
    </message>
    <message>
        <source>Split the digits in two groups. Look for four or five rows whose clues are mostly of one group, and as many columns whose clues are mostly of the other.</source>
        <translation>Teile die Ziffern in zwei Gruppen. Suche vier oder fünf Zeilen mit Vorgaben vor allem der einen Gruppe und ebenso viele Spalten mit Vorgaben der anderen.</translation>
    </message>
    <message>
        <source>Look for three or four digits that are given mostly outside one band. In that band, seek two cells side by side with only those digits, and a clue next to a cell that has them in each other box.</source>
        <translation>Suche drei oder vier Ziffern, die vor allem außerhalb eines Bandes vorgegeben sind. Suche darin zwei Nachbarzellen mit nur diesen Ziffern und in jedem anderen Block eine Vorgabe neben einer Zelle, die sie hat.</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and for four boxes in which many cells have just those three candidates.</source>
        <translation>Suche drei Ziffern, die kaum vorgegeben sind, und vier Blöcke, in denen viele Zellen genau diese drei Kandidaten haben.</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>due</source>
        <extracomment>A lesson is due for practice. Keep it short.</extracomment>
        <translation>fällig</translation>
    </message>
    <message>
        <source>Solved unaided: %1 of %2</source>
        <translation>Ohne Hilfe gelöst: %1 von %2</translation>
    </message>
    <message>
        <source>Learned, and due for practice</source>
        <translation>Gelernt und zum Üben fällig</translation>
    </message>
    <message>
        <source>Learned. Practise it again on %1.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Gelernt. Übe es am %1 wieder.</translation>
    </message>
    <message>
        <source>Overlooked in a game, and due for practice</source>
        <translation>In einem Spiel übersehen und zum Üben fällig</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Explain how to solve each puzzle, step by step.</source>
        <translation>Erklärt Schritt für Schritt, wie jedes Rätsel gelöst wird.</translation>
    </message>
    <message>
        <source>The sentences are the same as the window&apos;s. The last line says how the puzzle ends.</source>
        <translation>Die Sätze sind dieselben wie im Fenster. Die letzte Zeile sagt, wie das Rätsel ausgeht.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle, with each step&apos;s evidence.</source>
        <translation>Gibt je Rätsel ein JSON-Objekt aus, mit den Belegen jedes Schritts.</translation>
    </message>
    <message>
        <source>Which singles to look for first: naked-first (the default), hidden-first, or natural, which scans as a person does.</source>
        <translation>Welche Einer zuerst gesucht werden: naked-first (Standard), hidden-first oder natural, das so sucht wie ein Mensch.</translation>
    </message>
    <message>
        <source>Write one web page that plays the steps, and needs no other file.</source>
        <translation>Eine Webseite schreiben, die die Schritte abspielt und keine weitere Datei braucht.</translation>
    </message>
    <message>
        <source>--html and --json cannot be used together.</source>
        <translation>--html und --json können nicht zusammen verwendet werden.</translation>
    </message>
    <message>
        <source>Which solution to give: easiest (the default), or fewest, which has the fewest steps beyond singles, intersections and subsets.</source>
        <translation>Welcher Lösungsweg: easiest (die Vorgabe) oder fewest, der die wenigsten Schritte jenseits von Einern, Schnittmengen und Teilmengen hat.</translation>
    </message>
</context>
<context>
    <name>SubsetSentences</name>
    <message>
        <source>Whichever it is, no other cell [cover:{inHouse}] can then be {digit}.</source>
        <translation>Welche Zelle es auch ist: Keine andere [cover:{inHouse}] kann dann eine {digit} sein.</translation>
    </message>
    <message>
        <source>Look for cells with few candidates [cover:{inHouses}].</source>
        <translation>Suche [cover:{inHouses}] nach Zellen mit wenigen Kandidaten.</translation>
    </message>
    <message>
        <source>Between them, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>[base:{cells}] können zusammen nur [base:{digits}] enthalten.</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}].</source>
        <translation>Nur an den Kreuzungen mit [cover:{crossing}].</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}].</source>
        <translation>Nur an den Kreuzungen mit [cover:{crossing}] oder in [extra:der Flosse, {cells}].</translation>
    </message>
    <message>
        <source>Look where [cover:{line}] crosses [extra:{box}].</source>
        <translation>Sieh dir an, wo sich [cover:{line}] und [extra:{box}] kreuzen.</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inHouses}]?</source>
        <extracomment>{digits} is one digit or a list of them</extracomment>
        <translation>Wo ist [base:{inHouses}] Platz für {digits}?</translation>
    </message>
    <message>
        <source>Sashimi %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>Sashimi-%1</translation>
    </message>
    <message>
        <source>Finned %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>%1 mit Flosse</translation>
    </message>
    <message>
        <source>With as many cells as digits, they use those digits up.</source>
        <translation>Es sind so viele Zellen wie Ziffern, also sind diese Ziffern damit vergeben.</translation>
    </message>
    <message>
        <source>With as many digits as cells, there is no room for any other digit.</source>
        <translation>Es sind so viele Ziffern wie Zellen, also ist dort kein Platz für andere Ziffern.</translation>
    </message>
    <message>
        <source>Each of [base:these lines] needs its own {digit}, so between them they supply every {digit} in [cover:the crossing lines].</source>
        <translation>Jede [base:dieser Linien] braucht ihre eigene {digit}, und damit ist die {digit} in allen [cover:kreuzenden Linien] vergeben.</translation>
    </message>
    <message>
        <source>Each case rules out [removed:{candidates}].</source>
        <translation>Beide Fälle schließen [removed:{candidates}] aus.</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits.</source>
        <extracomment>{count} is 4 or more</extracomment>
        <translation>Das sind {count} Zellen für {count} Ziffern.</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits, counting {twice} once for the line and once for the box.</source>
        <translation>Das sind {count} Zellen für {count} Ziffern, wenn man {twice} einmal für die Linie und einmal für den Block zählt.</translation>
    </message>
    <message>
        <source>Each digit keeps to the line or to the box, so none can repeat, and all are needed.</source>
        <translation>Jede Ziffer bleibt in der Linie oder im Block, also kann sich keine wiederholen, und alle werden gebraucht.</translation>
    </message>
    <message>
        <source>There, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>Dort ist in [base:{cells}] nur Platz für [base:{digits}].</translation>
    </message>
    <message>
        <source>In the line, [cover:{lineCells}] can only hold [cover:{lineDigits}].</source>
        <extracomment>{lineCells} is one cell or more</extracomment>
        <translation>In der Linie ist in [cover:{lineCells}] nur Platz für [cover:{lineDigits}].</translation>
    </message>
    <message>
        <source>In the box, [extra:{boxCells}] can only hold [extra:{boxDigits}].</source>
        <extracomment>{boxCells} is one cell or more</extracomment>
        <translation>Im Block ist in [extra:{boxCells}] nur Platz für [extra:{boxDigits}].</translation>
    </message>
    <message>
        <source>So they use up [cover:{lineUses} in the line], and [extra:{boxUses} in the box].</source>
        <translation>Also verbrauchen sie [cover:{lineUses} in der Linie] sowie [extra:{boxUses} im Block].</translation>
    </message>
    <message>
        <source>[witness:{digits} is already {inHouses}].</source>
        <translation>[witness:{digits} steht schon {inHouses}].</translation>
    </message>
    <message>
        <source>[witness:{digits} are already {inHouses}].</source>
        <translation>[witness:{digits} stehen schon {inHouses}].</translation>
    </message>
    <message>
        <source>Only [base:{cells}] are open.</source>
        <translation>Nur [base:{cells}] sind frei.</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells}].</source>
        <translation>Damit bleiben nur [base:{cells}].</translation>
    </message>
    <message>
        <source>If {digit} is not in [extra:the fin], each of [base:these lines] needs its own {digit} at a crossing, so they supply every {digit} in [cover:the crossing lines].</source>
        <translation>Steht die {digit} nicht in [extra:der Flosse], braucht jede [base:dieser Linien] ihre eigene {digit} an einer Kreuzung. Damit ist die {digit} in allen [cover:kreuzenden Linien] vergeben.</translation>
    </message>
    <message>
        <source>If it is in [extra:the fin], no other cell [extra:{inBox}] can be {digit}.</source>
        <translation>Steht sie in [extra:der Flosse], kann keine andere Zelle [extra:{inBox}] eine {digit} sein.</translation>
    </message>
</context>
<context>
    <name>SummaryTables</name>
    <message>
        <source>Clues</source>
        <translation>Vorg.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Schwerster Schritt</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>Said of a grid without any clue, in a narrow column.</extracomment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <extracomment>Said of a puzzle with more than one solution, in a narrow column.</extracomment>
        <translation>Mehrdeutig</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>SE</source>
        <extracomment>Short for Sudoku Explainer, a program whose ratings forums quote.</extracomment>
        <translation>SE</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit once. If the digits already placed leave just one cell there for a digit, it goes in that cell.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block braucht jede Ziffer einmal. Lassen die schon gesetzten Ziffern dort nur eine Zelle für eine Ziffer übrig, gehört sie in diese Zelle.</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit of its row, column or box. If that leaves it just one candidate, that is its digit.</source>
        <translation>Eine Zelle darf keine Ziffer ihrer Zeile, ihrer Spalte oder ihres Blocks wiederholen. Bleibt ihr dann nur ein Kandidat, ist das ihre Ziffer.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Block-Linien-Ausschluss</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row or column, the box supplies that line with the digit. The rest of the line cannot have it.</source>
        <translation>Liegen in einem Block alle Plätze für eine Ziffer in einer Zeile oder Spalte, bekommt diese Linie die Ziffer aus dem Block. Im Rest der Linie kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Linien-Block-Ausschluss</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or column lie in one box, the line supplies that box with the digit. The rest of the box cannot have it.</source>
        <translation>Liegen in einer Zeile oder Spalte alle Plätze für eine Ziffer in einem Block, bekommt dieser Block die Ziffer aus der Linie. Im Rest des Blocks kann sie nicht stehen.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box that have the same two candidates, and no others, use both digits up. No other cell there can have either.</source>
        <translation>Haben zwei Zellen einer Zeile, einer Spalte oder eines Blocks dieselben zwei Kandidaten und keine weiteren, verbrauchen sie beide Ziffern. Keine andere Zelle dort kann eine davon haben.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>If two rows allow a digit only in the same two columns, they supply both columns with it, so the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Erlauben zwei Zeilen eine Ziffer nur in denselben zwei Spalten, liefern sie die Ziffer für beide Spalten. Im Rest dieser Spalten kann sie also nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>If two digits fit only the same two cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Passen zwei Ziffern nur in dieselben zwei Zellen einer Zeile, einer Spalte oder eines Blocks, füllen sie diese Zellen. Alle anderen Kandidaten fallen dort weg.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nackter Dreier</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box that have only three candidates between them use those digits up, even if no cell has all three. No other cell there can have them.</source>
        <translation>Haben drei Zellen einer Zeile, einer Spalte oder eines Blocks zusammen nur drei Kandidaten, verbrauchen sie diese Ziffern, auch wenn keine Zelle alle drei hat. Keine andere Zelle dort kann sie haben.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>An X-Wing with three lines. If three rows allow a digit only within the same three columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Ein X-Wing mit drei Linien. Erlauben drei Zeilen eine Ziffer nur innerhalb derselben drei Spalten, kann sie im Rest dieser Spalten nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Versteckter Dreier</translation>
    </message>
    <message>
        <source>If three digits fit only within the same three cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Passen drei Ziffern nur in dieselben drei Zellen einer Zeile, einer Spalte oder eines Blocks, füllen sie diese Zellen. Alle anderen Kandidaten fallen dort weg.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each is level with the other. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>Zwei parallele Linien haben je zwei Plätze für eine Ziffer, und je einer davon liegt auf gleicher Höhe. Diese beiden können die Ziffer nicht zugleich enthalten, also steht sie in einem der äußeren Enden. Eine Zelle, die über Zeile, Spalte oder Block beide äußeren Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Two-String Kite</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each is in the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, und je einer davon liegt im selben Block. Diese beiden können die Ziffer nicht zugleich enthalten, also steht sie in einem der äußeren Enden. Eine Zelle, die über Zeile, Spalte oder Block beide äußeren Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>A digit has two places in a box, and two in a line or another box. If a place of the first pair shares a row or column with one of the second, one of the far ends holds the digit. A cell that sees both far ends cannot.</source>
        <translation>Eine Ziffer hat zwei Plätze in einem Block und zwei in einer Linie oder einem anderen Block. Teilt ein Platz des ersten Paars eine Zeile oder Spalte mit einem des zweiten, steht die Ziffer in einem der äußeren Enden. Eine Zelle, die beide äußeren Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Leeres Rechteck</translation>
    </message>
    <message>
        <source>In a box, all the places for a digit lie on one row and one column, so it is in one or the other. A line elsewhere with just two places for the digit carries that choice on, and both cases rule out the same cell.</source>
        <translation>In einem Block liegen alle Plätze für eine Ziffer auf einer Zeile und einer Spalte, sie steht also in der einen oder der anderen. Eine Linie anderswo mit nur zwei Plätzen für die Ziffer führt diese Wahl weiter, und beide Fälle schließen dieselbe Zelle aus.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees, by row, column or box, one cell with X and Z and another with Y and Z. Whichever digit it takes, one of those two becomes Z. A cell that sees them both cannot be Z.</source>
        <translation>Eine Zelle mit den Kandidaten X und Y sieht über Zeile, Spalte oder Block eine Zelle mit X und Z und eine weitere mit Y und Z. Welche Ziffer sie auch bekommt, eine der beiden wird Z. Eine Zelle, die beide sieht, kann nicht Z sein.</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X, Y and Z sees, by row, column or box, one cell with X and Z and another with Y and Z. One of the three must be Z, so a cell that sees them all cannot be.</source>
        <translation>Eine Zelle mit den Kandidaten X, Y und Z sieht über Zeile, Spalte oder Block eine Zelle mit X und Z und eine weitere mit Y und Z. Eine der drei muss Z sein, also kann eine Zelle, die alle drei sieht, nicht Z sein.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells both have just the candidates X and Z. If both were X, some row, column or box would have no place left for X. So one of them is Z, and a cell that sees them both cannot be.</source>
        <translation>Zwei Zellen haben beide nur die Kandidaten X und Z. Wären beide X, bliebe in einer Zeile, einer Spalte oder einem Block kein Platz für X. Also ist eine von ihnen Z, und eine Zelle, die beide sieht, kann nicht Z sein.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Eindeutiges Rechteck</translation>
    </message>
    <message>
        <source>If four empty cells in two rows, two columns and two boxes ended up with just two digits, those could be swapped to give a second solution. In a puzzle with one solution, one of the four must take some other digit. Longer loops of cells work the same way.</source>
        <translation>Enthielten vier leere Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken am Ende nur zwei Ziffern, ließen sich diese zu einer zweiten Lösung vertauschen. In einem Rätsel mit nur einer Lösung muss eine der vier eine andere Ziffer bekommen. Längere Schleifen aus Zellen funktionieren genauso.</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Verstecktes Rechteck</translation>
    </message>
    <message>
        <source>A unique rectangle buried under other candidates. One corner has only X and Y. In the row and the column of the opposite corner, X fits nowhere but the rectangle. That opposite corner cannot be Y, or the puzzle would have two solutions.</source>
        <translation>Ein Eindeutiges Rechteck, das unter anderen Kandidaten verborgen ist. Eine Ecke hat nur X und Y. In der Zeile und der Spalte der gegenüberliegenden Ecke passt X nur ins Rechteck. Diese gegenüberliegende Ecke kann nicht Y sein, sonst hätte das Rätsel zwei Lösungen.</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Vermeidbares Rechteck</translation>
    </message>
    <message>
        <source>A unique rectangle with some corners already solved. As long as none of them is a clue, the four corners cannot end up with just two digits, or swapping them would give a second solution.</source>
        <translation>Ein Eindeutiges Rechteck, bei dem einige Ecken schon gelöst sind. Solange keine davon eine Vorgabe ist, können die vier Ecken am Ende nicht nur zwei Ziffern enthalten, sonst ergäbe ihr Tausch eine zweite Lösung.</translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation>Fisch mit Flosse</translation>
    </message>
    <message>
        <source>An X-Wing, Swordfish or Jellyfish with a spare place or two in one box: the fin. Either the fin holds the digit or the fish works, so the fish still clears the cells that see the whole fin. If it lacks a corner beside the fin, it is called sashimi.</source>
        <translation>Ein X-Wing, Swordfish oder Jellyfish mit ein oder zwei zusätzlichen Plätzen in einem Block: der Flosse. Entweder steht die Ziffer in der Flosse, oder der Fisch greift. Er räumt also weiterhin die Zellen, die die ganze Flosse sehen. Fehlt ihm neben der Flosse eine Ecke, heißt er Sashimi.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Nackter Vierer</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box that have only four candidates between them use those digits up. No other cell there can have them.</source>
        <translation>Haben vier Zellen einer Zeile, einer Spalte oder eines Blocks zusammen nur vier Kandidaten, verbrauchen sie diese Ziffern. Keine andere Zelle dort kann sie haben.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Einfaches Färben</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places for a digit, give them opposite colours, and carry on from each. The digit fills all the cells of one colour. A cell that sees both colours cannot hold it, and a colour that appears twice in a row, column or box is the wrong one.</source>
        <translation>Hat eine Zeile, eine Spalte oder ein Block nur zwei Plätze für eine Ziffer, gib ihnen entgegengesetzte Farben und mach von beiden aus weiter. Die Ziffer füllt alle Zellen einer Farbe. Eine Zelle, die beide Farben sieht, kann sie nicht enthalten, und eine Farbe, die in einer Zeile, einer Spalte oder einem Block zweimal vorkommt, ist die falsche.</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Entferntes Paar</translation>
    </message>
    <message>
        <source>Cells that have the same two candidates, each seeing the next by row, column or box, take the two digits in turn. A cell that sees two of them that must differ can have neither digit.</source>
        <translation>Zellen mit denselben zwei Kandidaten, von denen jede die nächste über Zeile, Spalte oder Block sieht, bekommen die beiden Ziffern im Wechsel. Eine Zelle, die zwei davon sieht, die verschieden sein müssen, kann keine der beiden Ziffern haben.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>An X-Wing with four lines. If four rows allow a digit only within the same four columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Ein X-Wing mit vier Linien. Erlauben vier Zeilen eine Ziffer nur innerhalb derselben vier Spalten, kann sie im Rest dieser Spalten nicht stehen. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Versteckter Vierer</translation>
    </message>
    <message>
        <source>If four digits fit only within the same four cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Passen vier Ziffern nur in dieselben vier Zellen einer Zeile, einer Spalte oder eines Blocks, füllen sie diese Zellen. Alle anderen Kandidaten fallen dort weg.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>If every open cell has two candidates, and each candidate has two places in its row, column and box, the grid cannot have exactly one solution: it is a bivalue universal grave, or BUG. When just one candidate stands in the way of that, it is true. When a few do, one of them is.</source>
        <translation>Hat jede freie Zelle zwei Kandidaten und jeder Kandidat zwei Plätze in seiner Zeile, seiner Spalte und seinem Block, kann das Gitter nicht genau eine Lösung haben: Es ist ein „Bivalue Universal Grave“, kurz BUG. Verhindert das nur ein einziger Kandidat, ist er richtig. Sind es mehrere, ist einer von ihnen richtig.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more from the line and some from the box. If they have as many digits as cells, and no digit can appear twice among them, every digit is used. Each is then cleared from the rest of its line or box.</source>
        <translation>Nimm zwei oder drei Zellen, in denen eine Linie einen Block kreuzt, dazu einige aus der Linie und einige aus dem Block. Haben sie so viele Ziffern wie Zellen und kann keine Ziffer darin zweimal vorkommen, wird jede Ziffer gebraucht. Jede fällt dann im Rest ihrer Linie oder ihres Blocks weg.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>A chain on one digit. A strong link says: if not here, then there. A weak link says: if here, then not there. When they alternate, with a strong link at each end, one end holds the digit, and a cell that sees both ends cannot.</source>
        <translation>Eine Kette mit nur einer Ziffer. Eine starke Verbindung sagt: wenn nicht hier, dann dort. Eine schwache sagt: wenn hier, dann nicht dort. Wechseln sie sich ab, mit einer starken Verbindung an jedem Ende, steht die Ziffer in einem der Enden, und eine Zelle, die beide Enden sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates each, in which one cell&apos;s digit forces the next. If the first cell is not Z, the last one is, so a cell that sees both ends cannot be Z.</source>
        <translation>Eine Kette aus Zellen mit je zwei Kandidaten, in der die Ziffer einer Zelle die der nächsten erzwingt. Ist die erste Zelle nicht Z, dann ist es die letzte. Eine Zelle, die beide Enden sieht, kann also nicht Z sein.</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Alternierende Schlusskette</translation>
    </message>
    <message>
        <source>A chain of candidates in which strong links (if this is false, that is true) alternate with weak ones (if this is true, that is false). One of its ends is true, so whatever clashes with both is false. If the chain closes into a loop, the same holds for the ends of every weak link.</source>
        <translation>Eine Kette aus Kandidaten, in der sich starke Verbindungen (ist dies falsch, ist jenes wahr) mit schwachen (ist dies wahr, ist jenes falsch) abwechseln. Eines ihrer Enden ist wahr, also ist alles falsch, was beiden widerspricht. Schließt sich die Kette zu einer Schleife, gilt dasselbe für die Enden jeder schwachen Verbindung.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>An almost locked set (ALS) is a group of cells in a row, column or box with one more candidate than cells: if it loses one digit, it uses all the others. If two such sets cannot both hold X, one of them holds their other shared digit, Z. A cell that sees every Z in both cannot be Z.</source>
        <translation>Ein Almost Locked Set (ALS) ist eine Menge von Zellen in einer Zeile, einer Spalte oder einem Block mit einem Kandidaten mehr als Zellen: Verliert sie eine Ziffer, braucht sie alle anderen. Können zwei solche Mengen nicht beide X enthalten, enthält eine von ihnen die andere gemeinsame Ziffer, Z. Eine Zelle, die jedes Z in beiden sieht, kann nicht Z sein.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>An XY-Wing made of almost locked sets: groups of cells with one more candidate than cells. The middle set must hold X or Y. Either takes a digit from one of the outer sets, which then has to hold Z. A cell that sees every Z in both outer sets cannot be Z.</source>
        <translation>Ein XY-Wing aus Almost Locked Sets: Mengen von Zellen mit einem Kandidaten mehr als Zellen. Die mittlere Menge muss X oder Y enthalten. In beiden Fällen fehlt einer der äußeren Mengen eine Ziffer, sodass diese Z enthalten muss. Eine Zelle, die jedes Z in beiden äußeren Mengen sieht, kann nicht Z sein.</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>ALS-Kette</translation>
    </message>
    <message>
        <source>An alternating inference chain that passes through almost locked sets: groups of cells with one more candidate than cells. If such a set loses one digit, it holds all the others, which makes a strong link.</source>
        <translation>Eine alternierende Schlusskette, die durch Almost Locked Sets führt: Mengen von Zellen mit einem Kandidaten mehr als Zellen. Verliert eine solche Menge eine Ziffer, enthält sie alle anderen, und das ergibt eine starke Verbindung.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Forcing Chain</translation>
    </message>
    <message>
        <source>Try each candidate of a cell, or each place for a digit in a row, column or box, and follow its consequences. One of the cases is right, so a candidate that they all rule out is false.</source>
        <translation>Probiere jeden Kandidaten einer Zelle oder jeden Platz einer Ziffer in einer Zeile, einer Spalte oder einem Block und verfolge, was daraus folgt. Einer der Fälle trifft zu, also ist ein Kandidat falsch, den alle Fälle ausschließen.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Forcing Net</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and go on solving. If that leaves a cell with no digit, or a digit with no place, the candidate is false. In the hardest puzzles, one supposition has to be made inside another.</source>
        <translation>Nimm an, ein Kandidat sei richtig, und löse weiter. Bleibt dann eine Zelle ohne Ziffer oder eine Ziffer ohne Platz, ist der Kandidat falsch. In den schwersten Rätseln braucht es eine Annahme innerhalb einer anderen.</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>A cell has no digit left, or a digit has no place left in a row, column or box, so something that led here is wrong.</source>
        <translation>Für eine Zelle bleibt keine Ziffer, oder eine Ziffer hat in einer Zeile, einer Spalte oder einem Block keinen Platz mehr. Etwas auf dem Weg hierher ist also falsch.</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>Franken-Fisch</translation>
    </message>
    <message>
        <source>A fish with boxes among its houses. If all the places for a digit in N houses that share none of them lie in N other houses, the rest of those cannot hold it. With fins, only cells that see every fin lose the digit.</source>
        <translation>Ein Fisch mit Blöcken unter seinen Einheiten. Liegen alle Plätze einer Ziffer in N Einheiten, die keinen davon teilen, in N anderen Einheiten, kann deren Rest sie nicht enthalten. Mit Flossen verlieren nur Zellen die Ziffer, die jede Flosse sehen.</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>Mutanten-Fisch</translation>
    </message>
    <message>
        <source>A fish that mixes rows and columns among its base houses, or among its cover houses. The reason is that of every fish: N houses need the digit N times, and so use it up in the N houses that cover their places.</source>
        <translation>Ein Fisch, der in seiner Basis oder seiner Abdeckung Zeilen und Spalten mischt. Der Grund ist der jedes Fisches: N Einheiten brauchen die Ziffer N-mal und verbrauchen sie so in den N Einheiten, die ihre Plätze abdecken.</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>Todesblüte</translation>
    </message>
    <message>
        <source>Each candidate of a stem cell sees all of that digit in an almost locked set, its petal. Whichever is true, one petal loses a digit and needs all its others. If every petal has Z, a cell that sees all their Zs cannot be Z.</source>
        <translation>Jeder Kandidat einer Stielzelle sieht alle Vorkommen dieser Ziffer in einer fast gesperrten Menge, seinem Blütenblatt. Welcher auch wahr ist, ein Blatt verliert eine Ziffer und braucht alle anderen. Hat jedes Blatt Z, kann eine Zelle, die alle ihre Z sieht, nicht Z sein.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Feuerwerk</translation>
    </message>
    <message>
        <source>A row and a column cross in a cell. A digit that has just one place on each outside that cell&apos;s box is in one of those two wings, or in the crossing. Three such digits fill the three cells. Two at each of two opposite corners fill four.</source>
        <translation>Eine Zeile und eine Spalte kreuzen sich in einer Zelle. Eine Ziffer, die außerhalb von deren Block auf jeder nur einen Platz hat, steht in einem dieser beiden Flügel oder in der Kreuzung. Drei solche Ziffern füllen die drei Zellen. Je zwei an zwei gegenüberliegenden Ecken füllen vier.</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>SK-Schleife</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>Mehrbereichs-Menge</translation>
    </message>
    <message>
        <source>A naked subset that spreads over many houses, known as MSLS. Take N cells where some rows cross some columns, and cover each digit&apos;s candidates there with as few houses as you can. If N such pairs of a digit and a house are enough, each digit leaves the rest of its house.</source>
        <translation>Eine nackte Teilmenge, die sich über viele Einheiten erstreckt, bekannt als MSLS. Nimm N Zellen, in denen einige Zeilen einige Spalten kreuzen, und decke dort die Kandidaten jeder Ziffer mit möglichst wenigen Einheiten ab. Reichen N solche Paare aus Ziffer und Einheit, verschwindet jede Ziffer aus dem Rest ihrer Einheit.</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>Exocet</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>Tridagon</translation>
    </message>
    <message>
        <source>Four boxes in a rectangle each have three cells on a diagonal, and one diagonal slopes against the other three. Three digits cannot fill those twelve cells, so one of their other candidates, the guardians, is true. With several guardians, a net shows what they have in common.</source>
        <translation>Vier Blöcke in einem Rechteck haben je drei Zellen auf einer Diagonale, und eine Diagonale läuft gegen die anderen drei. Drei Ziffern können diese zwölf Zellen nicht füllen, also ist einer ihrer anderen Kandidaten, der Wächter, wahr. Bei mehreren Wächtern zeigt ein Netz, was sie gemeinsam haben.</translation>
    </message>
    <message>
        <source>Four filled cells form a rectangle in four boxes. The cells that share a box and a line with them form a loop of eight pairs. Cover their candidates with digits of the four lines and four boxes, most often two of each. If that takes as many digits as there are cells, each leaves the rest of its house.</source>
        <translation>Vier gefüllte Zellen bilden ein Rechteck in vier Blöcken. Die Zellen, die mit ihnen Block und Linie teilen, bilden eine Schleife aus acht Paaren. Decke ihre Kandidaten mit Ziffern der vier Linien und vier Blöcke ab, meist mit je zweien. Braucht das so viele Ziffern, wie es Zellen gibt, verschwindet jede aus dem Rest ihrer Einheit.</translation>
    </message>
    <message>
        <source>Two base cells in one box and one line have three or four digits. If those digits are short of places on three crossing lines, each digit of the base must also be in one of two target cells in the neighbouring boxes. So the targets repeat the base. Each target&apos;s digit also comes again in its two mirror cells, in the other target&apos;s box.</source>
        <translation>Zwei Basiszellen in einem Block und einer Linie haben drei oder vier Ziffern. Fehlt es diesen auf drei kreuzenden Linien an Plätzen, muss jede Ziffer der Basis auch in einer von zwei Zielzellen der Nachbarblöcke stehen. Die Ziele wiederholen also die Basis. Die Ziffer jedes Ziels kehrt außerdem in seinen zwei Spiegelzellen im Block des anderen Ziels wieder.</translation>
    </message>
</context>
<context>
    <name>TraitSentences</name>
    <message>
        <source>quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>halbe Drehung</translation>
    </message>
    <message>
        <source>left-right mirror</source>
        <translation>Spiegelung links–rechts</translation>
    </message>
    <message>
        <source>top-bottom mirror</source>
        <translation>Spiegelung oben–unten</translation>
    </message>
    <message>
        <source>diagonal from the top left</source>
        <translation>Diagonale von links oben</translation>
    </message>
    <message>
        <source>diagonal from the top right</source>
        <translation>Diagonale von rechts oben</translation>
    </message>
    <message numerus="yes">
        <source>The pattern of the %n clue(s) has no symmetry.</source>
        <translation>
            <numerusform>Das Muster der %n Vorgabe hat keine Symmetrie.</numerusform>
            <numerusform>Das Muster der %n Vorgaben hat keine Symmetrie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Symmetry of the %n clue(s): %1.</source>
        <extracomment>%1 is a list such as &quot;half turn and left-right mirror&quot;.</extracomment>
        <translation>
            <numerusform>Symmetrie der %n Vorgabe: %1.</numerusform>
            <numerusform>Symmetrie der %n Vorgaben: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a puzzle whose clues give exactly one solution can have redundant clues.</source>
        <translation>Nur ein Rätsel, dessen Vorgaben genau eine Lösung ergeben, kann überflüssige Vorgaben haben.</translation>
    </message>
    <message>
        <source>The puzzle is minimal: without any one clue it would have several solutions.</source>
        <translation>Das Rätsel ist minimal: Ohne irgendeine seiner Vorgaben hätte es mehrere Lösungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) are redundant, and any one of them could go: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>%n Vorgabe ist überflüssig und könnte entfallen: %1.</numerusform>
            <numerusform>%n Vorgaben sind überflüssig, und eine beliebige davon könnte entfallen: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a title such as &quot;Naked single&quot;, and %2 the sentences under it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n single(s)</source>
        <translation>
            <numerusform>%n Einer</numerusform>
            <numerusform>%n Einer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TurbotSentences</name>
    <message>
        <source>So a top, [base:{far}], is {digit}.</source>
        <extracomment>{far} is two cells joined by &quot;or&quot;</extracomment>
        <translation>Also ist eine Spitze, [base:{far}], eine {digit}.</translation>
    </message>
    <message>
        <source>So a far end, [base:{far}], is {digit}.</source>
        <translation>Also ist ein äußeres Ende, [base:{far}], eine {digit}.</translation>
    </message>
    <message>
        <source>[base:{first}] has two places for {digit}, as has [base:{second}].</source>
        <extracomment>{first} and {second} are each a row, a column or a box</extracomment>
        <translation>[base:{first}] hat zwei Plätze für die {digit}, ebenso [base:{second}].</translation>
    </message>
    <message>
        <source>The feet, [cover:{near}], lie {inHouse}, so at most one is {digit}.</source>
        <extracomment>{near} lists two cells</extracomment>
        <translation>Die Füße, [cover:{near}], liegen {inHouse}, also ist höchstens einer eine {digit}.</translation>
    </message>
    <message>
        <source>[cover:{near}] lie {inHouse}, so at most one is {digit}.</source>
        <translation>[cover:{near}] liegen {inHouse}, also ist höchstens eine davon eine {digit}.</translation>
    </message>
    <message>
        <source>So [base:{ends}] is {digit}.</source>
        <extracomment>{ends} is a list joined by &quot;or&quot;</extracomment>
        <translation>Also ist [base:{ends}] eine {digit}.</translation>
    </message>
    <message>
        <source>[base:{inBox}], {digit} lies on {joint} or {other}.</source>
        <extracomment>{joint} and {other} are each a row or a column</extracomment>
        <translation>[base:{inBox}] liegt die {digit} in {joint} oder {other}.</translation>
    </message>
    <message>
        <source>[base:{line}] needs it in [cover:{near}] or [base:{far}].</source>
        <extracomment>{line} is a row or a column</extracomment>
        <translation>[base:{line}] braucht sie in [cover:{near}] oder [base:{far}].</translation>
    </message>
    <message>
        <source>If [cover:{near}] is {digit}, the box&apos;s {digit} must be in [base:{kept}].</source>
        <extracomment>{kept} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Ist [cover:{near}] eine {digit}, muss die {digit} des Blocks in [base:{kept}] stehen.</translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
</context>
<context>
    <name>UniquenessSentences</name>
    <message>
        <source>Look at [base:{cells}], none of which is a clue.</source>
        <translation>Sieh dir [base:{cells}] an. Keine dieser Zellen ist eine Vorgabe.</translation>
    </message>
    <message>
        <source>If they held only [base:{digits}], swapping the two would give a second solution, but this puzzle has just one.</source>
        <translation>Enthielten sie nur [base:{digits}], ergäbe ein Tausch der beiden eine zweite Lösung. Dieses Rätsel hat aber nur eine.</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Eindeutige Schleife</translation>
    </message>
    <message>
        <source>Look at how many open cells have [base:just two candidates].</source>
        <translation>Sieh dir an, wie viele freie Zellen [base:nur zwei Kandidaten] haben.</translation>
    </message>
    <message>
        <source>Without [extra:{candidates}], they all would, and every candidate would have two places in its row, column and box.</source>
        <translation>Ohne [extra:{candidates}] wäre das bei allen so, und jeder Kandidat hätte zwei Plätze in seiner Zeile, seiner Spalte und seinem Block.</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, made of each cell&apos;s other candidate, but this puzzle has just one.</source>
        <translation>Jede Lösung hätte dann einen Zwilling aus dem jeweils anderen Kandidaten jeder Zelle. Dieses Rätsel hat aber nur eine.</translation>
    </message>
    <message>
        <source>BUG</source>
        <extracomment>Short for &quot;bivalue universal grave&quot;</extracomment>
        <translation>BUG</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digits}].</source>
        <extracomment>Both slots are one item, or a list joined by &quot;or&quot;</extracomment>
        <translation>Also [extra:muss {cells} eine {digits} sein].</translation>
    </message>
    <message>
        <source>Together with [cover:{cells}], that cell uses up [cover:{digits} {inHouse}].</source>
        <translation>Zusammen mit [cover:{cells}] verbraucht diese Zelle [cover:{digits} {inHouse}].</translation>
    </message>
    <message>
        <source>The other cell must be [cover:{digits}], which has no other place [cover:{inHouse}].</source>
        <translation>Die andere Zelle muss [cover:{digits}] sein, die [cover:{inHouse}] keinen anderen Platz hat.</translation>
    </message>
    <message>
        <source>[cover:{inHouses}], {digit} fits only these corners.</source>
        <translation>[cover:{inHouses}] passt die {digit} nur in diese Ecken.</translation>
    </message>
    <message>
        <source>If [removed:{cell} were {digit}], then {beside} would be {other} and {opposite} would be {digit}, which is the forbidden pattern.</source>
        <translation>Wäre [removed:{cell} eine {digit}], stünde in {beside} die {other} und in {opposite} die {digit}. Das ist das verbotene Muster.</translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is the name of a technique, %2 a number</extracomment>
        <translation>%1, Typ %2</translation>
    </message>
</context>
<context>
    <name>VerifyCommand</name>
    <message>
        <source>Check a chain in Eureka notation against each position.</source>
        <translation>Prüft eine Kette in Eureka-Notation an jeder Stellung.</translation>
    </message>
    <message>
        <source>Entries and candidates in the input count, and the solution is not used. A chain that does not hold is an answer like any other, with status 0.</source>
        <translation>Einträge und Kandidaten der Eingabe werden berücksichtigt, die Lösung wird nicht benutzt. Eine Kette, die nicht stimmt, ist eine Antwort wie jede andere, mit Status 0.</translation>
    </message>
    <message>
        <source>Print one JSON object a position.</source>
        <translation>Gibt je Stellung ein JSON-Objekt aus.</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>The language will change when Crosshatch is next started. Languages other than English are machine-translated.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Crosshatch. Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, such as &quot;de&quot;.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>Die Leertaste startet und hält an. Mit den Pfeiltasten rechts und links gehst du Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Watch the Steps</source>
        <translation>Schritte ansehen</translation>
    </message>
</context>
<context>
    <name>WebSection</name>
    <message>
        <source>The puzzle</source>
        <translation>Das Rätsel</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>Explain how to get one cell, or why a digit cannot go in it.</source>
        <translation>Erklärt, wie man eine Zelle löst oder warum eine Ziffer nicht hineinpasst.</translation>
    </message>
    <message>
        <source>The answer is the shortest reasoning from each position, entries and candidates included. It places the cell&apos;s digit or, if you name a false one, removes that.</source>
        <translation>Die Antwort ist die kürzeste Begründung von jeder Stellung aus, Einträge und Kandidaten eingeschlossen. Sie setzt die Ziffer der Zelle oder streicht eine falsche, die du nennst.</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>Gibt je Stellung ein JSON-Objekt aus, mit den Belegen jedes Schritts.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell such as r4c2, or a cell and a digit such as r4c2=5.</source>
        <translation>„%1“ ist weder eine Zelle wie r4c2 noch eine Zelle mit Ziffer wie r4c2=5.</translation>
    </message>
</context>
<context>
    <name>WingSentences</name>
    <message>
        <source>If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}].</source>
        <translation>Ist es die [base:{digit}], bleibt für [cover:{cell}] nur die [extra:{other}].</translation>
    </message>
    <message>
        <source>Otherwise it is [extra:{other}] itself.</source>
        <translation>Andernfalls ist die Zelle selbst die [extra:{other}].</translation>
    </message>
    <message>
        <source>What can go in [base:{cell}]?</source>
        <translation>Was passt in [base:{cell}]?</translation>
    </message>
    <message>
        <source>[extra:{cells}] can each only be {digits}.</source>
        <extracomment>{cells} lists two cells, and {digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>[extra:{cells}] können jeweils nur eine {digits} sein.</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in [base:{one}], which sees [extra:{first}], or in [base:{other}], which sees [extra:{second}].</source>
        <translation>[base:{house}] braucht die {digit} in [base:{one}], mit Sicht auf [extra:{first}], oder in [base:{other}], mit Sicht auf [extra:{second}].</translation>
    </message>
    <message>
        <source>Either way, [extra:{cells}] cannot both be {digit}.</source>
        <translation>So oder so können [extra:{cells}] nicht beide eine {digit} sein.</translation>
    </message>
</context>
<context>
    <name>WorkedSolution</name>
    <message>
        <source>Step {first}, a single: {placed}.</source>
        <extracomment>{placed} is a list such as &quot;r1c2 = 4, r5c5 = 9&quot;.</extracomment>
        <translation>Schritt {first}, ein Einer: {placed}.</translation>
    </message>
    <message>
        <source>Steps {first} to {last}, singles: {placed}.</source>
        <translation>Schritte {first} bis {last}, Einer: {placed}.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardFooter</name>
    <message>
        <source>Type the clues row by row, with Space for a blank. You can also paste, or drop a file or a photo here.</source>
        <translation>Vorgaben zeilenweise tippen, Leertaste für leere Zellen. Oder einfügen, oder eine Datei oder ein Foto hier ablegen.</translation>
    </message>
    <message>
        <source>Watch From Here</source>
        <translation>Ab hier zusehen</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, and press Enter when the board matches the picture.</source>
        <translation>Tippe eine Ziffer, um eine Zelle zu korrigieren, und drücke die Eingabetaste, wenn das Gitter zum Bild passt.</translation>
    </message>
    <message>
        <source>Blue cells are where you paused, and red ones where you slipped.</source>
        <translation>Bei den blauen Zellen hast du gestockt, bei den roten dich geirrt.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardMenu</name>
    <message>
        <source>Enter the %1</source>
        <translation>Die %1 eintragen</translation>
    </message>
    <message>
        <source>Rub Out the %1</source>
        <translation>Die %1 ausradieren</translation>
    </message>
    <message>
        <source>Colour the %1</source>
        <translation>Die %1 färben</translation>
    </message>
    <message>
        <source>&amp;Enter a Digit</source>
        <translation>Ziffer eintr&amp;agen</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>Cle&amp;ar</source>
        <translation>Lee&amp;ren</translation>
    </message>
    <message>
        <source>Why Not &amp;%1?</source>
        <translation>Warum nicht die &amp;%1?</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardModel</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>deine %1</translation>
    </message>
    <message>
        <source>solved %1</source>
        <translation>gelöst: %1</translation>
    </message>
    <message>
        <source>assumed %1</source>
        <translation>angenommen: %1</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>Kandidaten %1</translation>
    </message>
    <message>
        <source>%1, clashing, %2</source>
        <extracomment>Read aloud: %1 is what the cell holds, %2 its row and column</extracomment>
        <translation>%1, im Konflikt, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, a mistake, %2</source>
        <translation>%1, ein Fehler, %2</translation>
    </message>
    <message>
        <source>may be mistyped</source>
        <translation>vielleicht vertippt</translation>
    </message>
    <message>
        <source>differs between solutions</source>
        <translation>je nach Lösung verschieden</translation>
    </message>
    <message>
        <source>may be misread</source>
        <translation>vielleicht falsch gelesen</translation>
    </message>
    <message>
        <source>corrected by the rules</source>
        <translation>nach den Regeln korrigiert</translation>
    </message>
    <message>
        <source>passes the filter</source>
        <translation>passt zum Filter</translation>
    </message>
    <message>
        <source>asked about</source>
        <translation>Gegenstand der Frage</translation>
    </message>
    <message>
        <source>after a pause</source>
        <translation>nach einer Pause</translation>
    </message>
    <message>
        <source>after a slip</source>
        <translation>nach einem Fehler</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku-Gitter</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ChapterSlider</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CheckPanel</name>
    <message numerus="yes">
        <source>%n cell(s) with “?” could not be read for sure.</source>
        <translation>
            <numerusform>%n Zelle mit „?“ war nicht sicher zu lesen.</numerusform>
            <numerusform>%n Zellen mit „?“ waren nicht sicher zu lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules of Sudoku corrected %n cell(s) with “!”.</source>
        <translation>
            <numerusform>Die Sudoku-Regeln haben %n Zelle mit „!“ korrigiert.</numerusform>
            <numerusform>Die Sudoku-Regeln haben %n Zellen mit „!“ korrigiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell is in doubt.</source>
        <translation>Keine Zelle ist unsicher.</translation>
    </message>
    <message>
        <source>Digits in italics were taken for a player&apos;s.</source>
        <translation>Kursive Ziffern wurden als Einträge gelesen.</translation>
    </message>
    <message>
        <source>Check the reading</source>
        <translation>Ergebnis prüfen</translation>
    </message>
    <message>
        <source>Check page %L1</source>
        <translation>Seite %L1 prüfen</translation>
    </message>
    <message>
        <source>Make It a Clue</source>
        <translation>Zur Vorgabe machen</translation>
    </message>
    <message>
        <source>Not a Clue</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>It Matches</source>
        <translation>Stimmt so</translation>
    </message>
    <message>
        <source>Tab goes to each.</source>
        <translation>Tab springt zu jeder davon.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln Grid(s) Without Doubts</source>
        <translation>
            <numerusform>%Ln Gitter ohne Zweifel annehmen</numerusform>
            <numerusform>%Ln Gitter ohne Zweifel annehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Doubt</source>
        <translation>Nächster Zweifel</translation>
    </message>
    <message>
        <source>Hints take the pencil marks as reminders.</source>
        <translation>Für Tipps sind die Notizen nur Merkhilfen.</translation>
    </message>
    <message>
        <source>Hints go on from the pencil marks.</source>
        <translation>Tipps bauen auf den Notizen auf.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ChoiceControls</name>
    <message>
        <source>Filter by a cell or digit</source>
        <translation>Nach Zelle oder Ziffer filtern</translation>
    </message>
    <message>
        <source>Filter: r4c2 or 5</source>
        <extracomment>Examples of what can be typed in a filter. Name the cell as &quot;r%1c%2&quot; is translated.</extracomment>
        <translation>Filter: z4s2 oder 5</translation>
    </message>
    <message>
        <source>Sort and Show</source>
        <extracomment>A button that opens the options of a list of steps</extracomment>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
    <message>
        <source>At most %L1 puzzles can be copied at once. Export takes any number.</source>
        <translation>Höchstens %L1 Rätsel lassen sich auf einmal kopieren. Exportieren lassen sich beliebig viele.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) copied.</source>
        <translation>
            <numerusform>%Ln Rätsel kopiert.</numerusform>
            <numerusform>%Ln Rätsel kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text or picture on the clipboard to paste.</source>
        <translation>Die Zwischenablage enthält weder Text noch Bild zum Einfügen.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionActions</name>
    <message>
        <source>Move To</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>New number:</source>
        <translation>Neue Nummer:</translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation>Es gibt keine Duplikate.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) removed.</source>
        <translation>
            <numerusform>%Ln Duplikat entfernt.</numerusform>
            <numerusform>%Ln Duplikate entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle %L1 was removed.</source>
        <translation>Rätsel %L1 wurde entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) removed.</source>
        <translation>
            <numerusform>%Ln Rätsel entfernt.</numerusform>
            <numerusform>%Ln Rätsel entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Title of puzzle %L1:</source>
        <translation>Titel von Rätsel %L1:</translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>Duplikate werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had been relabelled or rearranged.</source>
        <translation>
            <numerusform>%Ln davon war umbenannt oder umgestellt.</numerusform>
            <numerusform>%Ln davon waren umbenannt oder umgestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>Mit ihnen entfiel %Ln Titel oder Kommentar.</numerusform>
            <numerusform>Mit ihnen entfielen %Ln Titel oder Kommentare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved puzzle(s) that had been typed over came back.</source>
        <translation>
            <numerusform>%Ln gespeichertes Rätsel, das überschrieben war, ist zurück.</numerusform>
            <numerusform>%Ln gespeicherte Rätsel, die überschrieben waren, sind zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no duplicates. Puzzles with different games, entries or pencil marks do not count.</source>
        <translation>Es gibt keine Duplikate. Rätsel mit verschiedenen Spielen, Einträgen oder Notizen zählen nicht dazu.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionModel</name>
    <message>
        <source>No.</source>
        <extracomment>Short for the number of a puzzle in its collection.</extracomment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>You have started this puzzle</source>
        <translation>Du hast dieses Rätsel angefangen</translation>
    </message>
    <message>
        <source>You have solved this puzzle</source>
        <translation>Du hast dieses Rätsel gelöst</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1% rated</source>
        <translation>%1 % bewertet</translation>
    </message>
    <message>
        <source>%1% checked</source>
        <translation>%1 % geprüft</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Commands for the list</source>
        <translation>Befehle für die Liste</translation>
    </message>
    <message>
        <source>Lift the filter</source>
        <translation>Filter aufheben</translation>
    </message>
    <message>
        <source>Nothing matches. Type a number from 1 to %L1, words of a title, a level or a technique.</source>
        <translation>Nichts gefunden. Möglich sind eine Nummer von 1 bis %L1, Wörter eines Titels, eine Stufe oder eine Technik.</translation>
    </message>
    <message>
        <source>Minutes: %1%</source>
        <translation>Minuten: %1 %</translation>
    </message>
    <message>
        <source>SE ratings: %1%</source>
        <translation>SE-Bewertungen: %1 %</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CommandFinder</name>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>Type a word, such as “print” or “pencil”</source>
        <translation>Ein Wort eingeben, etwa „drucken“ oder „Notiz“</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Comparison</name>
    <message>
        <source>shift a row</source>
        <translation>Zeile verschieben</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ComparisonButtons</name>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Row by Row</source>
        <translation>Zeile für Zeile</translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Enter says yes. Or type what the original has, with 0 for a blank.</source>
        <translation>Die Eingabetaste heißt Ja. Oder tippe, was im Original steht, mit 0 für eine leere Zelle.</translation>
    </message>
    <message>
        <source>Next Row</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Previous Row</source>
        <translation>Vorige Zeile</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>A further slip can also leave one solution. If you see another cell that differs, click it and type what the original has.</source>
        <translation>Auch mit einem weiteren Fehler kann es genau eine Lösung geben. Weicht noch eine Zelle ab, klicke sie an und tippe, was im Original steht.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerDialog</name>
    <message>
        <source>Mark the Corners</source>
        <translation>Ecken markieren</translation>
    </message>
    <message>
        <source>Drag the four circles to the outer corners of the grid. Or choose one with Tab, and move it with the arrow keys.</source>
        <translation>Ziehe die vier Kreise auf die äußeren Ecken des Gitters. Oder wähle einen mit Tab und bewege ihn mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Read the Grid</source>
        <translation>Gitter lesen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerEditor</name>
    <message>
        <source>The corners of the grid</source>
        <translation>Die Ecken des Gitters</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CorrectionDialog</name>
    <message>
        <source>Correct Line %1</source>
        <translation>Zeile %1 korrigieren</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>&amp;Remove Line</source>
        <translation>Zeile &amp;entfernen</translation>
    </message>
    <message numerus="yes">
        <source>This now reads as %n puzzle(s).</source>
        <translation>
            <numerusform>Das ergibt jetzt %n Rätsel.</numerusform>
            <numerusform>Das ergibt jetzt %n Rätsel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseContents</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseRecord</name>
    <message>
        <source>Your record of the course could not be stored. %1</source>
        <translation>Dein Lernstand konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Your record of the course could not be read. It was set aside as %1.</source>
        <translation>Dein Lernstand konnte nicht gelesen werden. Er wurde als %1 beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseWindow</name>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Lessons learned: %1 of %2</source>
        <translation>Gelernte Lektionen: %1 von %2</translation>
    </message>
    <message>
        <source>Practise What Is &amp;Due</source>
        <translation>&amp;Fälliges üben</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>Ü&amp;ben</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DigitPad</name>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>Zurückgehen und leeren</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Zelle leeren</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>add puzzle</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>duplicate %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel duplizieren</numerusform>
            <numerusform>%Ln Rätsel duplizieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel entfernen</numerusform>
            <numerusform>%Ln Rätsel entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel verschieben</numerusform>
            <numerusform>%Ln Rätsel verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>correct line</source>
        <translation>Zeile korrigieren</translation>
    </message>
    <message>
        <source>remove line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>read picture</source>
        <translation>Bild lesen</translation>
    </message>
    <message>
        <source>change title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>keep sorted order</source>
        <translation>Sortierung übernehmen</translation>
    </message>
    <message>
        <source>add as a new puzzle</source>
        <translation>als neues Rätsel hinzufügen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillBoard</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>Kandidaten %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPad</name>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Hervorheben</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPage</name>
    <message>
        <source>The next mark joins the last one in a group (or hold Shift)</source>
        <translation>Die nächste Markierung bildet mit der letzten eine Gruppe (oder Umschalt halten)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>Hier ist die Lösung.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Right! Now try one unaided.</source>
        <translation>Richtig! Versuche jetzt eine ohne Hilfe.</translation>
    </message>
    <message>
        <source>S&amp;how Me</source>
        <translation>&amp;Zeig es mir</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>Nächste &amp;Menge</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>Näch&amp;ster Fall</translation>
    </message>
    <message>
        <source>Enter starts another drill.</source>
        <translation>Die Eingabetaste startet eine weitere Übung.</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys. H gives a hint.</source>
        <translation>Klicke auf eine Zelle oder gehe mit den Pfeiltasten dorthin. H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space. Enter checks, and H gives a hint.</source>
        <translation>Klicke auf eine Zelle oder gehe mit den Pfeiltasten dorthin und drücke die Leertaste. Die Eingabetaste prüft, und H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it. Enter checks, and H gives a hint.</source>
        <translation>Klicke auf eine kleine Ziffer oder gehe mit den Pfeiltasten zu ihrer Zelle und tippe sie. Die Eingabetaste prüft, und H gibt einen Tipp.</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>L&amp;eeren</translation>
    </message>
    <message>
        <source>&amp;Another Drill</source>
        <translation>&amp;Weitere Übung</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>Use It in a &amp;Whole Puzzle</source>
        <translation>Im ganzen &amp;Rätsel anwenden</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
    <message>
        <source>Watch It Being Solved</source>
        <translation>Beim Lösen zusehen</translation>
    </message>
    <message>
        <source>Ready to solve</source>
        <translation>Bereit zum Lösen</translation>
    </message>
    <message>
        <source>Type a puzzle</source>
        <translation>Gib ein Rätsel ein</translation>
    </message>
    <message>
        <source>Solve It Myself</source>
        <translation>Selbst lösen</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>Zurück zu meinem Spiel</translation>
    </message>
    <message>
        <source>Only the clues are shown. Your game is kept, and comes back in Solve.</source>
        <translation>Nur die Vorgaben werden gezeigt. Dein Spiel bleibt erhalten und ist unter „Lösen“ wieder da.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExplanationPanel</name>
    <message>
        <source>About this technique</source>
        <translation>Über diese Technik</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Show One Solution</source>
        <translation>Eine Lösung zeigen</translation>
    </message>
    <message>
        <source>Choice %1 of %2 in this position</source>
        <translation>Option %1 von %2 in dieser Stellung</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Step %1, supposing %2</source>
        <extracomment>%2 is a list such as &quot;r1c2 = 4 and r7c4 = 3&quot;</extracomment>
        <translation>Schritt %1, angenommen %2</translation>
    </message>
    <message>
        <source>Use All Techniques</source>
        <translation>Alle Techniken nutzen</translation>
    </message>
    <message>
        <source>%1 · link %2 of %3</source>
        <extracomment>%1 is such as &quot;Step 7 of 50&quot;</extracomment>
        <translation>%1 · Glied %2 von %3</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Das üben</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Q holds each step at its question. Escape leaves.</source>
        <translation>Bild ab und Bild auf gehen schrittweise, die Leertaste spielt ab. Q hält jeden Schritt bei seiner Frage an. Esc beendet.</translation>
    </message>
    <message>
        <source>Choose a cell and type its digit. Space plays on.</source>
        <translation>Wähle eine Zelle und tippe ihre Ziffer. Die Leertaste spielt weiter.</translation>
    </message>
    <message>
        <source>The next single is yours.</source>
        <translation>Der nächste Einer gehört dir.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>A file for Sudoku programs, such as .sdm or .sdk</source>
        <translation>Eine Datei für Sudoku-Programme, etwa .sdm oder .sdk</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Lösungen</translation>
    </message>
    <message>
        <source>One line of 81 digits for each puzzle</source>
        <translation>Eine Zeile mit 81 Ziffern für jedes Rätsel</translation>
    </message>
    <message>
        <source>The &amp;list</source>
        <translation>&amp;Die Liste</translation>
    </message>
    <message>
        <source>A &amp;web page</source>
        <translation>Eine &amp;Webseite</translation>
    </message>
    <message>
        <source>Plays the steps in any browser, without Crosshatch</source>
        <translation>Spielt die Schritte in jedem Browser ab, ohne Crosshatch</translation>
    </message>
    <message>
        <source>A pi&amp;cture</source>
        <translation>Ein &amp;Bild</translation>
    </message>
    <message>
        <source>The board as it is shown now, as PNG or SVG</source>
        <translation>Das Brett, wie es jetzt gezeigt wird, als PNG oder SVG</translation>
    </message>
    <message>
        <source>PDF o&amp;r paper</source>
        <translation>&amp;PDF oder Papier</translation>
    </message>
    <message>
        <source>Worksheets, solutions and worked solutions</source>
        <translation>Arbeitsblätter, Lösungen und Lösungswege</translation>
    </message>
    <message>
        <source>O&amp;f:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected puzzle(s)</source>
        <translation>
            <numerusform>%Ln ausgewähltes Rätsel</numerusform>
            <numerusform>Die %Ln ausgewählten Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln puzzle(s) listed, in that order</source>
        <translation>
            <numerusform>%Ln aufgelistetes Rätsel</numerusform>
            <numerusform>Die %Ln aufgelisteten Rätsel, in dieser Reihenfolge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>Alle %Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle on the board</source>
        <translation>Das Rätsel auf dem Brett</translation>
    </message>
    <message>
        <source>Titles, levels and times, as CSV for a spreadsheet</source>
        <translation>Titel, Stufen und Zeiten als CSV für eine Tabellenkalkulation</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportFlow</name>
    <message>
        <source>An export is still running. Quit anyway?</source>
        <translation>Ein Export läuft noch. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation>Seine Datei wird dann nicht geschrieben.</translation>
    </message>
    <message>
        <source>%1 export</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 Export</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Export nach %1 läuft…</translation>
    </message>
    <message>
        <source>%1 is the open file. Export under another name.</source>
        <translation>%1 ist die geöffnete Datei. Exportiere unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>Could not export to %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>Der Export nach %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>%Ln Rätsel wurde nach %1 exportiert.</numerusform>
            <numerusform>%Ln Rätsel wurden nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Puzzles</source>
        <translation>Rätsel exportieren</translation>
    </message>
    <message>
        <source>Export Solutions</source>
        <translation>Lösungen exportieren</translation>
    </message>
    <message>
        <source>Lists of solutions</source>
        <translation>Lösungslisten</translation>
    </message>
    <message>
        <source>%1 list</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 Liste</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>Die Liste exportieren</translation>
    </message>
    <message>
        <source>Tables for spreadsheets</source>
        <translation>Tabellen für Tabellenkalkulationen</translation>
    </message>
    <message>
        <source>A web page takes at most %L1 puzzles. Select some in the list.</source>
        <translation>Eine Webseite fasst höchstens %L1 Rätsel. Wähle in der Liste einige aus.</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Eine Webseite exportieren</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>%1 cannot take these puzzles without losing something. Export under another name.</source>
        <translation>%1 kann diese Rätsel nicht ohne Verlust aufnehmen. Exportiere unter einem anderen Namen.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FileActions</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Append File</source>
        <translation>Datei anhängen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FindField</name>
    <message>
        <source>Find or filter…</source>
        <translation>Suchen oder filtern…</translation>
    </message>
    <message>
        <source>Type a puzzle&apos;s number, words of its title, a level or a technique</source>
        <translation>Nummer eines Rätsels, Wörter seines Titels, eine Stufe oder eine Technik eingeben</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FloatingControls</name>
    <message>
        <source>Stop presenting (Escape)</source>
        <translation>Präsentation beenden (Esc)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Game</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%1 in %2 eintragen</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>Notiz in %1</translation>
    </message>
    <message>
        <source>fill in pencil marks</source>
        <translation>Notizen ausfüllen</translation>
    </message>
    <message>
        <source>take over</source>
        <translation>übernehmen</translation>
    </message>
    <message>
        <source>start again</source>
        <translation>neu beginnen</translation>
    </message>
    <message>
        <source>fill in %1</source>
        <translation>%1 ausfüllen</translation>
    </message>
    <message>
        <source>colour in %1</source>
        <translation>Farbe in %1</translation>
    </message>
    <message>
        <source>clear colours</source>
        <translation>Farben löschen</translation>
    </message>
    <message>
        <source>remove wrong digits</source>
        <translation>falsche Ziffern entfernen</translation>
    </message>
    <message>
        <source>take digits from picture</source>
        <translation>Ziffern aus dem Bild übernehmen</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>apply the step</source>
        <translation>Schritt anwenden</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>Änderung in %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameActions</name>
    <message>
        <source>Tell More</source>
        <translation>Mehr dazu</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeig es</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameOffers</name>
    <message>
        <source>You have played this puzzle before. Each game is kept.</source>
        <translation>Du hast dieses Rätsel schon gespielt. Jedes Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>This is your own game. The position that came with the puzzle stays as it is.</source>
        <translation>Das ist dein eigenes Spiel. Die Stellung, die mit dem Rätsel kam, bleibt unverändert.</translation>
    </message>
    <message>
        <source>Back to That Position</source>
        <translation>Zurück zu dieser Stellung</translation>
    </message>
    <message>
        <source>My Finished Game</source>
        <translation>Mein beendetes Spiel</translation>
    </message>
    <message numerus="yes">
        <source>My Game With %n Cell(s) to Go</source>
        <translation>
            <numerusform>Mein Spiel mit %n freien Zelle</numerusform>
            <numerusform>Mein Spiel mit %n freien Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the position that you opened or pasted. Your own game of the puzzle is kept too.</source>
        <translation>Das ist die Stellung, die du geöffnet oder eingefügt hast. Dein eigenes Spiel dieses Rätsels bleibt ebenfalls erhalten.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GamePanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Automatic pencil marks</source>
        <translation>Automatische Notizen</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>Fehler markieren</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>The grid is full, but [removed:some digits clash].</source>
        <translation>Das Gitter ist voll, aber [removed:einige Ziffern stehen im Konflikt].</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go. Choose a cell and type its digit.</source>
        <translation>
            <numerusform>Noch %n Zelle. Wähle sie aus und tippe ihre Ziffer ein.</numerusform>
            <numerusform>Noch %n Zellen. Wähle eine Zelle und tippe ihre Ziffer ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck? A hint tells only a little at a time.</source>
        <translation>Kommst du nicht weiter? Ein Tipp verrät immer nur ein bisschen.</translation>
    </message>
    <message>
        <source>Type in your digits</source>
        <translation>Ziffern abtippen</translation>
    </message>
    <message>
        <source>Copy your grid row by row, with Space for a blank. A key on a clue only moves on.</source>
        <translation>Tippe dein Gitter Zeile für Zeile ab, mit der Leertaste für leere Zellen. Auf einer Vorgabe rückt eine Taste nur weiter.</translation>
    </message>
    <message>
        <source>Press Escape when you have finished.</source>
        <translation>Drücke Esc, wenn du fertig bist.</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Färben</translation>
    </message>
    <message>
        <source>Click a pencil mark, or type its digit, to colour it.</source>
        <translation>Klicke auf eine Notiz oder tippe ihre Ziffer, um sie zu färben.</translation>
    </message>
    <message>
        <source>No cell passes the filter. Escape turns it off.</source>
        <translation>Keine Zelle passt zum Filter. Esc schaltet ihn aus.</translation>
    </message>
    <message>
        <source>The framed cells pass the filter. Escape turns it off.</source>
        <translation>Die umrahmten Zellen passen zum Filter. Esc schaltet ihn aus.</translation>
    </message>
    <message>
        <source>Begun on paper? Press T to type in your digits.</source>
        <translation>Auf Papier angefangen? Drücke T und tippe deine Ziffern ab.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameTimer</name>
    <message>
        <source>Time spent on this puzzle</source>
        <translation>Zeit für dieses Rätsel</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation>Rätsel erzeugen</translation>
    </message>
    <message>
        <source>&amp;Symmetric pattern of clues</source>
        <translation>S&amp;ymmetrisches Muster der Vorgaben</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>A&amp;nzahl der Rätsel:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Stufe:</translation>
    </message>
    <message>
        <source>Hardest &amp;technique:</source>
        <translation>Schwerste &amp;Technik:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>level</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>technique</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>The puzzles are added to the end of this collection. Each has exactly one solution.</source>
        <translation>Die Rätsel werden ans Ende dieser Sammlung angehängt. Jedes hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Gentle, for beginners</source>
        <translation>Sanft, für den Einstieg</translation>
    </message>
    <message>
        <source>Typical ti&amp;me:</source>
        <translation>Übliche &amp;Zeit:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>time</comment>
        <translation>Beliebig</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateFlow</name>
    <message numerus="yes">
        <source>Generating %Ln puzzle(s)…</source>
        <translation>
            <numerusform>%Ln Rätsel wird erzeugt…</numerusform>
            <numerusform>%Ln Rätsel werden erzeugt…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>generate %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel erzeugen</numerusform>
            <numerusform>%Ln Rätsel erzeugen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new puzzle(s) to add.</source>
        <translation>
            <numerusform>%Ln neues Rätsel zum Hinzufügen.</numerusform>
            <numerusform>%Ln neue Rätsel zum Hinzufügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Hint</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Look at [focus:the tinted cells].</source>
        <translation>Sieh dir [focus:die gefärbten Zellen] an.</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>Suche [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>The technique to use: [base:{name}].</source>
        <translation>Die passende Technik: [base:{name}].</translation>
    </message>
    <message>
        <source>Your digit in [removed:{cells}] is wrong.</source>
        <translation>Deine Ziffer in [removed:{cells}] ist falsch.</translation>
    </message>
    <message>
        <source>Your digits in [removed:{cells}] are wrong.</source>
        <translation>Deine Ziffern in [removed:{cells}] sind falsch.</translation>
    </message>
    <message>
        <source>First, a mistake</source>
        <translation>Zuerst ein Fehler</translation>
    </message>
    <message>
        <source>Put that right, and ask again.</source>
        <translation>Korrigiere das und frag dann noch einmal.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>The shortest contradiction is being sought.</source>
        <translation>Der kürzeste Widerspruch wird gesucht.</translation>
    </message>
    <message>
        <source>You have rubbed out the true digit in [removed:{cells}], so hints pass over your marks there.</source>
        <translation>Du hast in [removed:{cells}] die richtige Ziffer ausradiert, darum übergehen Tipps dort deine Notizen.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Warum das falsch ist</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LessonPage</name>
    <message>
        <source>Another &amp;Example</source>
        <translation>Weiteres B&amp;eispiel</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>So findest du es</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Press Next or the Right arrow key for each sentence.</source>
        <translation>Drücke für jeden Satz auf „Weiter“ oder die Pfeiltaste nach rechts.</translation>
    </message>
    <message>
        <source>&amp;Now You Try</source>
        <translation>&amp;Jetzt du</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LoadNotices</name>
    <message>
        <source>Pasting…</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Wird eingefügt…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. It can be saved under another name.</source>
        <translation>%1 wurde nur zum Teil gelesen. Dieser Teil lässt sich unter einem anderen Namen speichern.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read, and can be corrected in the list of problems. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln Zeile war nicht lesbar und lässt sich in der Problemliste korrigieren. %1</numerusform>
            <numerusform>%Ln Zeilen waren nicht lesbar und lassen sich in der Problemliste korrigieren. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read and had to be left out. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln Zeile war nicht lesbar und musste ausgelassen werden. %1</numerusform>
            <numerusform>%Ln Zeilen waren nicht lesbar und mussten ausgelassen werden. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>Es wurde nichts eingefügt. %1</translation>
    </message>
    <message>
        <source>Could not append %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 konnte nicht angehängt werden. %2</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 wurde nur zum Teil gelesen. %2</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>%1 konnte nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Mark the Corners…</source>
        <translation>Ecken markieren…</translation>
    </message>
    <message>
        <source>Pasting has stopped the reading of %1.</source>
        <translation>Das Einfügen hat das Lesen von %1 beendet.</translation>
    </message>
    <message>
        <source>These corners gave no sound puzzle. Correct its cells, or undo it and mark the corners again.</source>
        <translation>Diese Ecken ergaben kein gültiges Rätsel. Korrigiere seine Zellen oder mache es rückgängig und markiere die Ecken neu.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Loader</name>
    <message>
        <source>append file</source>
        <translation>Datei anhängen</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>einfügen</translation>
    </message>
    <message>
        <source>The open puzzles were edited in the meantime, so they were kept.</source>
        <translation>Die geöffneten Rätsel wurden inzwischen bearbeitet und deshalb beibehalten.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ManualViewer</name>
    <message>
        <source>Crosshatch Manual</source>
        <translation>Crosshatch-Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::MendPanel</name>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>One repair fits</source>
        <translation>Eine Korrektur passt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repair(s), likeliest first</source>
        <translation>
            <numerusform>%Ln Korrektur, die wahrscheinlichste zuerst</numerusform>
            <numerusform>%Ln Korrekturen, die wahrscheinlichste zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Find My Typo</source>
        <translation>Tippfehler finden</translation>
    </message>
    <message>
        <source>Compare with the Original</source>
        <translation>Mit dem Original vergleichen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Mender</name>
    <message>
        <source>mend the entry</source>
        <translation>Eingabe korrigieren</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ModeTabs</name>
    <message>
        <source>Enter</source>
        <extracomment>The tab of the mode in which clues are typed</extracomment>
        <translation>Eingeben</translation>
    </message>
    <message>
        <source>Type or correct the clues (F2)</source>
        <translation>Vorgaben eingeben oder korrigieren (F2)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Watch it being solved (F5 plays)</source>
        <translation>Beim Lösen zusehen (F5 spielt ab)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Solve it yourself, if it has exactly one solution (F3)</source>
        <translation>Selbst lösen, wenn es genau eine Lösung hat (F3)</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>The tab of the mode in which a puzzle is compared with the picture that it was read from</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Compare it with its picture</source>
        <translation>Mit seinem Bild vergleichen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NewGames</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Rätsel wird erzeugt…</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>neues Spiel</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PagePreview</name>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Se&amp;ite</translation>
    </message>
    <message>
        <source>of …</source>
        <translation>von …</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>of the first %1</source>
        <translation>der ersten %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PathChoices</name>
    <message>
        <source>Looking for the fewest steps…</source>
        <translation>Der Weg mit den wenigsten Schritten wird gesucht…</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PictureActions</name>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>%1 konnte nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>Der Name eines Bildes muss auf .png oder .svg enden.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlaybackActions</name>
    <message>
        <source>List every step that applies to the position shown</source>
        <translation>Alle Schritte auflisten, die in der gezeigten Stellung möglich sind</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Nur zusehen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayingOn</name>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Play All the Rest</source>
        <translation>Alle weiteren abspielen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Presenter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
    <message>
        <source>Held at each question</source>
        <translation>Halt bei jeder Frage</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintActions</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>%1 konnte nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>Sending the pages to the print system…</source>
        <translation>Die Seiten werden an das Drucksystem gesendet…</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Die Seiten werden vorbereitet…</translation>
    </message>
    <message>
        <source>The pages were handed to the print system. Look in its queue to see whether it has accepted them.</source>
        <translation>Die Seiten wurden dem Drucksystem übergeben. Ob es sie angenommen hat, zeigt seine Warteschlange.</translation>
    </message>
    <message>
        <source>Nothing was printed: at most %L1 pages can be printed at once.</source>
        <translation>Es wurde nichts gedruckt: Höchstens %L1 Seiten lassen sich auf einmal drucken.</translation>
    </message>
    <message>
        <source>Pages are still being prepared. Quit anyway?</source>
        <translation>Es werden noch Seiten vorbereitet. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>They will be neither saved nor printed.</source>
        <translation>Sie werden weder gespeichert noch gedruckt.</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als PD&amp;F speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;From puzzle:</source>
        <translation>&amp;Von Rätsel:</translation>
    </message>
    <message>
        <source>&amp;To puzzle:</source>
        <translation>&amp;Bis Rätsel:</translation>
    </message>
    <message>
        <source>Puzzles &amp;on a page:</source>
        <translation>&amp;Rätsel pro Seite:</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Lösungen</translation>
    </message>
    <message>
        <source>&amp;Worked solutions</source>
        <translation>Lösungs&amp;wege</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>Das erste %Ln aus&amp;gewählte Rätsel</numerusform>
            <numerusform>Die ersten %Ln aus&amp;gewählten Rätsel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>Das %Ln aus&amp;gewählte Rätsel</numerusform>
            <numerusform>Die %Ln aus&amp;gewählten Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Heading:</source>
        <translation>Übers&amp;chrift:</translation>
    </message>
    <message>
        <source>A line for a &amp;name</source>
        <translation>Eine Zeile für den &amp;Namen</translation>
    </message>
    <message>
        <source>Le&amp;vels</source>
        <translation>Stu&amp;fen</translation>
    </message>
    <message>
        <source>&amp;My entries and pencil marks</source>
        <translation>&amp;Meine Einträge und Notizen</translation>
    </message>
    <message>
        <source>Only the ha&amp;rder steps</source>
        <translation>Nur die sch&amp;wereren Schritte</translation>
    </message>
    <message>
        <source>N&amp;umber them from 1, as printed</source>
        <translation>In Druckreihenfolge ab &amp;1 nummerieren</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProgressStore</name>
    <message>
        <source>Your progress could not be stored. %1</source>
        <translation>Dein Fortschritt konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>The stored progress of a puzzle could not be read. The file was set aside in %1.</source>
        <translation>Der gespeicherte Fortschritt eines Rätsels war nicht lesbar. Die Datei wurde in %1 beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PuzzleTable</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>No puzzle matches the filter.</source>
        <translation>Kein Rätsel passt zum Filter.</translation>
    </message>
    <message>
        <source>None so far. The puzzles are still being rated.</source>
        <translation>Bisher keins. Die Rätsel werden noch bewertet.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Quiz</name>
    <message>
        <source>That cell is filled</source>
        <translation>Diese Zelle ist gefüllt</translation>
    </message>
    <message>
        <source>Choose an empty cell, and type its digit.</source>
        <translation>Wähle eine leere Zelle und tippe ihre Ziffer.</translation>
    </message>
    <message>
        <source>[placed:Right!]</source>
        <translation>[placed:Richtig!]</translation>
    </message>
    <message>
        <source>[placed:Right, that can be placed too!]</source>
        <translation>[placed:Richtig, auch das lässt sich setzen!]</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Die nicht</translation>
    </message>
    <message>
        <source>Not yet certain</source>
        <translation>Noch nicht sicher</translation>
    </message>
    <message>
        <source>No single places {digit} there. [base:{cell}] could also be [base:{others}].</source>
        <translation>Kein Einer setzt dort die {digit}. [base:{cell}] könnte auch eine [base:{others}] sein.</translation>
    </message>
    <message>
        <source>Nothing blocks it yet, but [removed:{digit} in {cell}] would lead to a dead end.</source>
        <translation>Noch steht nichts im Weg, aber die [removed:{digit} in {cell}] würde in eine Sackgasse führen.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReadyPanel</name>
    <message>
        <source>Ready to watch</source>
        <translation>Bereit zum Zusehen</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>Die Leertaste startet und hält an. Mit den Pfeiltasten rechts und links gehst du Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>Beim Lösen zusehen</translation>
    </message>
    <message>
        <source>To change a clue, go to Enter (F2).</source>
        <translation>Um eine Vorgabe zu ändern, wechsle zu „Eingeben“ (F2).</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReasoningDialog</name>
    <message>
        <source>Check My Reasoning</source>
        <translation>Meine Überlegung prüfen</translation>
    </message>
    <message>
        <source>&amp;Draw on the board:</source>
        <translation>Auf dem Brett &amp;zeichnen:</translation>
    </message>
    <message>
        <source>Or paste Eureka &amp;notation:</source>
        <translation>Oder Eureka-&amp;Notation einfügen:</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Eine Kette</translation>
    </message>
    <message>
        <source>A chain for each case</source>
        <translation>Eine Kette je Fall</translation>
    </message>
    <message>
        <source>A pattern of cells</source>
        <translation>Ein Muster aus Zellen</translation>
    </message>
    <message>
        <source>A pattern of candidates</source>
        <translation>Ein Muster aus Kandidaten</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Fast gesperrte Mengen</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space.</source>
        <translation>Klicke auf eine Zelle oder gehe mit den Pfeiltasten dorthin und drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it.</source>
        <translation>Klicke auf eine kleine Ziffer oder gehe mit den Pfeiltasten zu ihrer Zelle und tippe sie.</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>Nächste &amp;Menge</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>Näch&amp;ster Fall</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Gruppe</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>L&amp;eeren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Do the &amp;Basics</source>
        <translation>Grund&amp;techniken anwenden</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecapPanel</name>
    <message>
        <source>Where the time went</source>
        <translation>Wo die Zeit blieb</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Zeigen, warum</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeig es</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>You overlooked this several times, so it became due in the course.</source>
        <translation>Das hast du mehrmals übersehen, deshalb wurde es im Kurs zum Üben fällig.</translation>
    </message>
    <message>
        <source>Slips and help</source>
        <translation>Fehler und Hilfe</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecentFiles</name>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecoveryOffers</name>
    <message>
        <source>The recovery data was damaged, so the latest changes are missing.</source>
        <translation>Die Wiederherstellungsdaten waren beschädigt, deshalb fehlen die letzten Änderungen.</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept safe from a crash. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>Ungespeicherte Änderungen lassen sich nicht gegen einen Absturz sichern. %1</translation>
    </message>
    <message>
        <source>There is unsaved work from %1.</source>
        <extracomment>%1 is a date and time, and %2 the name of a file.</extracomment>
        <translation>Es gibt ungespeicherte Arbeit (Stand: %1).</translation>
    </message>
    <message>
        <source>There is unsaved work on %2 from %1.</source>
        <translation>Es gibt ungespeicherte Arbeit an %2 (Stand: %1).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Some recovery data is damaged and cannot be used. It is kept as %1.</source>
        <translation>Einige Wiederherstellungsdaten sind beschädigt und unbrauchbar. Sie bleiben als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RepairList</name>
    <message>
        <source>Repairs</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Apply This Repair</source>
        <translation>Korrektur anwenden</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SaveFlow</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Could not save %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 konnte nicht gespeichert werden. %2</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>The layout of %1 cannot take these changes without losing something. Choose a new name.</source>
        <translation>Der Aufbau von %1 kann diese Änderungen nicht ohne Verlust aufnehmen. Wähle einen neuen Namen.</translation>
    </message>
    <message>
        <source>Only a part of %1 was read, and saving would lose the rest. Choose a new name.</source>
        <translation>%1 wurde nur zum Teil gelesen, und beim Speichern ginge der Rest verloren. Wähle einen neuen Namen.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 bearbeitet</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes, and reloading it would lose yours.</source>
        <translation>Beim Überschreiben gingen diese Änderungen verloren, beim Neuladen deine.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Crosshatch can read files like %1, but cannot write them. Choose a new name.</source>
        <translation>Crosshatch kann Dateien wie %1 lesen, aber nicht schreiben. Wähle einen neuen Namen.</translation>
    </message>
    <message>
        <source>%1 has no place for titles, as other programs need it plain. A .txt list has.</source>
        <translation>%1 hat keinen Platz für Titel, da andere Programme die Datei schlicht brauchen. Eine .txt-Liste hat ihn.</translation>
    </message>
    <message>
        <source>Save With Titles…</source>
        <translation>Mit Titeln speichern…</translation>
    </message>
    <message>
        <source>Save the titles, entries or pencil marks in another file?</source>
        <translation>Titel, Einträge oder Notizen in einer anderen Datei speichern?</translation>
    </message>
    <message>
        <source>You have changed many clues of puzzle %L1.</source>
        <translation>Du hast viele Vorgaben von Rätsel %L1 geändert.</translation>
    </message>
    <message numerus="yes">
        <source>You have changed many clues of %Ln puzzle(s).</source>
        <translation>
            <numerusform>Du hast viele Vorgaben von %Ln Rätsel geändert.</numerusform>
            <numerusform>Du hast viele Vorgaben von %Ln Rätseln geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add as a New Puzzle</source>
        <translation>Als neues Rätsel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add as New Puzzles</source>
        <translation>Als neue Rätsel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>%1 has no room for them, and they will be lost otherwise.</source>
        <translation>%1 hat keinen Platz dafür, und sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Add it as a new puzzle to keep the old one too. Replace deletes the old one from %1.</source>
        <translation>Füge es als neues Rätsel hinzu, um auch das alte zu behalten. Ersetzen löscht das alte aus %1.</translation>
    </message>
    <message>
        <source>Add them as new puzzles to keep the old ones too. Replace deletes the old ones from %1.</source>
        <translation>Füge sie als neue Rätsel hinzu, um auch die alten zu behalten. Ersetzen löscht die alten aus %1.</translation>
    </message>
    <message>
        <source>Save as .sdk…</source>
        <translation>Als .sdk speichern…</translation>
    </message>
    <message>
        <source>The game on the board belongs to another puzzle or file, so it was not written. Crosshatch remembers it.</source>
        <translation>Das Spiel auf dem Brett gehört zu einem anderen Rätsel oder einer anderen Datei und wurde deshalb nicht geschrieben. Crosshatch merkt es sich.</translation>
    </message>
    <message>
        <source>Add It as a New Puzzle</source>
        <translation>Als neues Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes. Crosshatch remembers your games in any case.</source>
        <translation>Beim Überschreiben gingen diese Änderungen verloren. Deine Spiele merkt sich Crosshatch in jedem Fall.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShiftActions</name>
    <message>
        <source>insert a cell at %1</source>
        <translation>Zelle bei %1 einfügen</translation>
    </message>
    <message>
        <source>Inserting a cell would push the %1 in %2 off the grid.</source>
        <translation>Beim Einfügen einer Zelle fiele die %1 in %2 aus dem Gitter.</translation>
    </message>
    <message>
        <source>Insert Anyway</source>
        <translation>Trotzdem einfügen</translation>
    </message>
    <message>
        <source>delete the cell at %1</source>
        <translation>Zelle bei %1 löschen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Im Gitter</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>Ziffer eintragen</translation>
    </message>
    <message>
        <source>Leave a blank</source>
        <translation>Zelle leer lassen</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>Zurückgehen und leeren</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Zelle leeren</translation>
    </message>
    <message>
        <source>Go to the next row</source>
        <translation>Zur nächsten Zeile</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Pencil mark, when solving it yourself</source>
        <translation>Notiz, wenn du selbst löst</translation>
    </message>
    <message>
        <source>Pause or go on, while watching</source>
        <translation>Anhalten oder fortsetzen, beim Zusehen</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>Gitter verlassen</translation>
    </message>
    <message>
        <source>Previous or next step or link, while watching</source>
        <translation>Voriger oder nächster Schritt oder Kettenglied, beim Zusehen</translation>
    </message>
    <message>
        <source>Select several cells, when solving</source>
        <translation>Mehrere Zellen auswählen, beim Lösen</translation>
    </message>
    <message>
        <source>Move and keep the selection</source>
        <translation>Bewegen und die Auswahl behalten</translation>
    </message>
    <message>
        <source>Add the cell to the selection, or take it out</source>
        <translation>Zelle zur Auswahl hinzufügen oder daraus entfernen</translation>
    </message>
    <message>
        <source>Open the cell&apos;s menu, when solving</source>
        <translation>Menü der Zelle öffnen, beim Lösen</translation>
    </message>
    <message>
        <source>Clue or not, when checking a picture</source>
        <translation>Vorgabe oder nicht, beim Prüfen eines Bilds</translation>
    </message>
    <message>
        <source>Next cell in doubt, when checking a picture</source>
        <translation>Nächste zweifelhafte Zelle, beim Prüfen eines Bilds</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SolutionPager</name>
    <message>
        <source>Previous solution</source>
        <translation>Vorherige Lösung</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Nächste Lösung</translation>
    </message>
    <message>
        <source>See the solutions</source>
        <translation>Lösungen ansehen</translation>
    </message>
    <message>
        <source>Solution %L1 of %L2</source>
        <translation>Lösung %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>No steps to show.</source>
        <translation>Keine Schritte vorhanden.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepListModel</name>
    <message>
        <source>Conclusion</source>
        <translation>Schluss</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose %1</source>
        <extracomment>%1 is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>Angenommen, %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepText</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>Annahme</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Schluss</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>With the steps that you chose</source>
        <translation>Mit deinen gewählten Schritten</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StraightenedView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>Das Bild, entzerrt</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueChooser</name>
    <message>
        <source>Choose Techniques</source>
        <translation>Techniken wählen</translation>
    </message>
    <message>
        <source>&amp;Use these techniques, easiest first:</source>
        <translation>Diese &amp;Techniken verwenden, die leichtesten zuerst:</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ToolActions</name>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation>Notizen statt Ziffern schreiben</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ToolTray</name>
    <message>
        <source>Colour cells</source>
        <translation>Zellen färben</translation>
    </message>
    <message>
        <source>Colour pencil marks</source>
        <translation>Notizen färben</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Type in my digits</source>
        <translation>Meine Ziffern abtippen</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Stoppuhr</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TopBar</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>The puzzle&apos;s number, and how many there are</extracomment>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::UnfinishedGames</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>noch %n Zelle</numerusform>
            <numerusform>noch %n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>No Unfinished Games</source>
        <translation>Keine offenen Spiele</translation>
    </message>
    <message>
        <source>continue a game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <extracomment>%1 is the name of a file, and %2 a number.</extracomment>
        <translation>%1, Rätsel %2</translation>
    </message>
    <message>
        <source>Older Games</source>
        <translation>Ältere Spiele</translation>
    </message>
    <message>
        <source>From a position in no file</source>
        <translation>Aus einer Stellung ohne Datei</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>easier with a pattern: %1</source>
        <extracomment>%1 is a technique, such as &quot;Exocet&quot;</extracomment>
        <translation>leichter mit einem Muster: %1</translation>
    </message>
    <message>
        <source>Level, the time that people typically take, and hardest technique</source>
        <translation>Stufe, übliche Lösezeit und schwerste Technik</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::WaysIn</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Watch an Example</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>Or</source>
        <extracomment>Between the digit pad and the other ways to begin</extracomment>
        <translation>Oder</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
</context>
</TS>
