<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Continue a Game</source>
        <translation>続きから解く(&amp;C)</translation>
    </message>
    <message>
        <source>Appen&amp;d File…</source>
        <translation>ファイルを末尾に追加(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export So&amp;lutions…</source>
        <translation>解答をエクスポート(&amp;L)…</translation>
    </message>
    <message>
        <source>Save Pic&amp;ture…</source>
        <translation>画像を保存(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>印刷またはPDFとして保存(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>形式を選んでコピー(&amp;A)</translation>
    </message>
    <message>
        <source>One &amp;Line (.sdm)</source>
        <translation>1行 (.sdm)(&amp;L)</translation>
    </message>
    <message>
        <source>Nine &amp;Rows (.sdk)</source>
        <translation>9行 (.sdk)(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Simple Sudoku (.ss)</source>
        <translation>Simple Sudoku (.ss)(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pencil-Mark Grid</source>
        <translation>候補付きの盤面(&amp;P)</translation>
    </message>
    <message>
        <source>All &amp;Digits Shown, on One Line</source>
        <translation>表示中のすべての数字を1行で(&amp;D)</translation>
    </message>
    <message>
        <source>Link to Sudoku&amp;Wiki</source>
        <translation>SudokuWiki へのリンク(&amp;W)</translation>
    </message>
    <message>
        <source>Link to Sudoku &amp;Exchange</source>
        <translation>Sudoku Exchange へのリンク(&amp;E)</translation>
    </message>
    <message>
        <source>Copy Pic&amp;ture</source>
        <translation>画像をコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Copy St&amp;eps</source>
        <translation>ステップをコピー(&amp;E)</translation>
    </message>
    <message>
        <source>Copy &amp;Step</source>
        <translation>このステップをコピー(&amp;S)</translation>
    </message>
    <message>
        <source>Copy &amp;All Steps</source>
        <translation>全ステップをコピー(&amp;A)</translation>
    </message>
    <message>
        <source>Copy Step in &amp;Eureka Notation</source>
        <translation>このステップをEureka記法でコピー(&amp;E)</translation>
    </message>
    <message>
        <source>Copy All Steps in Eureka &amp;Notation</source>
        <translation>全ステップをEureka記法でコピー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Select All Puzzles</source>
        <translation>すべての問題を選択(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Insert Cell, Shifting Right</source>
        <translation>マスを挿入して右へずらす(&amp;I)</translation>
    </message>
    <message>
        <source>Delete Cell, Shifting &amp;Left</source>
        <translation>マスを削除して左へずらす(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Puzzle List</source>
        <translation>問題一覧(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step List</source>
        <translation>ステップ一覧(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Candidates</source>
        <translation>候補を表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>動きを減らす(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>配色(&amp;O)</translation>
    </message>
    <message>
        <source>As the De&amp;sktop</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>ハイコントラスト(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>Enter &amp;Clues</source>
        <translation>問題入力(&amp;C)</translation>
    </message>
    <message>
        <source>Mend the Entr&amp;y</source>
        <translation>入力を修正(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>前の問題(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to Puzzle…</source>
        <translation>問題へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Add Puzzle</source>
        <translation>問題を追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation>例題を追加(&amp;X)</translation>
    </message>
    <message>
        <source>Genera&amp;te Puzzles…</source>
        <translation>問題を生成(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Insert Puzzle Before</source>
        <translation>前に問題を挿入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上へ移動(&amp;U)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下へ移動(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Move to…</source>
        <translation>位置を指定して移動(&amp;M)…</translation>
    </message>
    <message>
        <source>Remove Dup&amp;licates</source>
        <translation>重複を削除(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Export Selection…</source>
        <translation>選択した問題をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>解説(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Watch the Steps</source>
        <translation>解説を見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>次のステップ(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>前のステップ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next Whole Step</source>
        <translation>ステップ単位で進む(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Whole Step</source>
        <translation>ステップ単位で戻る(&amp;V)</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>最初へ(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>最後へ(&amp;E)</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>解答を表示(&amp;O)</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>速く(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅く(&amp;S)</translation>
    </message>
    <message>
        <source>Play On Through the &amp;Collection</source>
        <translation>問題集を続けて再生(&amp;C)</translation>
    </message>
    <message>
        <source>Pa&amp;th Options</source>
        <translation>解き方の設定(&amp;T)</translation>
    </message>
    <message>
        <source>Natural &amp;order</source>
        <translation>自然な順序(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Naked singles first</source>
        <translation>ネイキッドシングル優先(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hidden singles first</source>
        <translation>ヒドゥンシングル優先(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;All techniques</source>
        <translation>すべての解法(&amp;A)</translation>
    </message>
    <message>
        <source>Singles onl&amp;y</source>
        <translation>シングルのみ(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Chosen techniques…</source>
        <translation>選んだ解法(&amp;C)…</translation>
    </message>
    <message>
        <source>S&amp;kip Over Singles</source>
        <translation>シングルを飛ばす(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All Steps Here</source>
        <translation>この盤面の全ステップ(&amp;A)</translation>
    </message>
    <message>
        <source>Watch On From T&amp;his Step</source>
        <translation>このステップから続ける(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>解く(&amp;S)</translation>
    </message>
    <message>
        <source>Solve It &amp;Myself</source>
        <translation>自分で解く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Take Over From Here</source>
        <translation>ここから自分で(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <translation>自分の盤面に戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>メモ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fill In All Pencil Marks</source>
        <translation>メモをすべて記入(&amp;F)</translation>
    </message>
    <message>
        <source>Mark M&amp;istakes</source>
        <translation>間違いを表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>最初から(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>解法(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;About Crosshatch</source>
        <translation>Crosshatchについて(&amp;A)</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>There is not enough memory for so many puzzles.</source>
        <translation>問題が多すぎて、メモリが足りません。</translation>
    </message>
    <message>
        <source>That is a device or a pipe, not a file.</source>
        <translation>これはファイルではなく、デバイスまたはパイプです。</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 2 GiB.</source>
        <translation>ファイルが大きすぎます。上限は2 GiBです。</translation>
    </message>
    <message numerus="yes">
        <source>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</source>
        <translation>
            <numerusform>問題が多すぎます。ウィンドウで扱えるのは%Ln問までです。コマンドラインには上限がありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence that says what is wrong.</extracomment>
        <translation>%1行目：%2</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Page {number}</source>
        <translation>{number}ページ</translation>
    </message>
    <message>
        <source>Puzzle %1, step by step</source>
        <translation>問題%1の解き方</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ%1：%2</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>解答%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>問題%1</translation>
    </message>
    <message>
        <source>Puzzle %1 (no solution)</source>
        <translation>問題%1（解なし）</translation>
    </message>
    <message>
        <source>Solution %1 (one of several)</source>
        <translation>解答%1（複数解の1つ）</translation>
    </message>
    <message>
        <source>Puzzle %1 (several solutions)</source>
        <translation>問題%1（複数解）</translation>
    </message>
</context>
<context>
    <name>ChainSentences</name>
    <message>
        <source>[base:{cells}] can only be [base:{digits}]. Try each in turn.</source>
        <extracomment>{cells} is one cell, {digits} a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}]に入るのは[base:{digits}]です。順に試してみましょう。</translation>
    </message>
    <message>
        <source>{inHouse}, {digits} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;, {digits} one digit</extracomment>
        <translation>{inHouse}で{digits}が入るのは[base:{cells}]です。順に試してみましょう。</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>すると、{inHouse}の[base:{digit}は{cells}に入ります]。</translation>
    </message>
    <message>
        <source>That leaves [base:{cells} with only {digit}].</source>
        <extracomment>{cells} is one cell</extracomment>
        <translation>すると、[base:{cells}に残るのは{digit}だけ]です。</translation>
    </message>
    <message>
        <source>Then [cover:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, which has just been given another digit</extracomment>
        <translation>すると、[cover:{cells}に{digit}は入りません]。</translation>
    </message>
    <message>
        <source>That contradicts what we supposed, so [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>これは仮定と矛盾するので、[base:{digit}は{cells}に入ります]。</translation>
    </message>
    <message>
        <source>So either [base:{digit} is in {cells}] after all, or [base:{lastDigit} is in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>つまり、やはり[base:{digit}が{cells}に入る]か、そうでなければ[base:{lastDigit}が{lastCells}に入ります]。</translation>
    </message>
    <message>
        <source>Either way, [base:{cell} is {digits}], and nothing else.</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>どちらの場合も[base:{cell}は{digits}]で、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>In one case {cell} is [base:{own}], and in the other it sees [base:{digit}].</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation>{cell}は、一方の場合は[base:{own}]になり、もう一方の場合はそこから[base:{digit}]が見えます。</translation>
    </message>
    <message>
        <source>We are back at the start, so the chain is a loop: either all of this is so, or every statement in it is reversed. What follows holds both ways.</source>
        <translation>出発点に戻ったので、このチェーンはループです。ここまでのすべてが成り立つか、すべてが逆になるかのどちらかです。どちらの場合も次のことが言えます。</translation>
    </message>
    <message>
        <source>Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is one cell, {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}には{digits}しか入らない]ので、[removed:{candidates}]を除外できます。</translation>
    </message>
    <message>
        <source>Suppose that [cover:{digit} is {notInCells}].</source>
        <translation>[cover:{notInCells}{digit}が入らない]と仮定します。</translation>
    </message>
    <message>
        <source>One of these cases is true, and each rules out [removed:{candidates}].</source>
        <translation>このうちどれかは正しく、どの場合も[removed:{candidates}]が除外されます。</translation>
    </message>
    <message>
        <source>Case {number} of {count}: suppose [base:{cell} is {digit}].</source>
        <translation>場合{number}/{count}：[base:{cell}が{digit}]だと仮定します。</translation>
    </message>
    <message>
        <source>Without [cover:{lost}], {set} must have [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>[cover:{lost}]が入らないので、{set}では[base:{cells}に{digit}]が入ります。</translation>
    </message>
    <message>
        <source>This {digit} [cover:rules out {cells}] {inHouse}.</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>この{digit}により、{inHouse}の[cover:{cells}は除外されます]。</translation>
    </message>
    <message>
        <source>So whether we supposed rightly or not, [base:{digit} is in {allCells}].</source>
        <extracomment>{allCells} is a list joined by &quot;or&quot;</extracomment>
        <translation>仮定が正しくてもそうでなくても、[base:{digit}は{allCells}に入ります]。</translation>
    </message>
    <message>
        <source>{set} must hold {digits}, which rules out [removed:{candidates}].</source>
        <extracomment>{set} is a letter, {digits} one digit or more</extracomment>
        <translation>{set}には必ず{digits}が入るので、[removed:{candidates}]を除外できます。</translation>
    </message>
    <message>
        <source>[base:{cells} is {digit}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}が{digit}]なので、[removed:{candidates}]を除外できます。</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Say what is wrong with each puzzle, and how it could be mended.</source>
        <translation>各問題のどこがおかしいかと、その直し方を示します。</translation>
    </message>
    <message>
        <source>Repairs are listed likeliest first. Each one, applied alone, gives a puzzle with exactly one solution.</source>
        <translation>修正案は可能性の高い順に並びます。どれも、それだけを適用すれば解がちょうど1つの問題になります。</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>問題ごとにJSONオブジェクトを1つ出力します。</translation>
    </message>
</context>
<context>
    <name>ColouringSentences</name>
    <message>
        <source>A cell that sees both colours cannot be {digit} either way.</source>
        <translation>両方の色が見えるマスには、どちらの場合も{digit}は入りません。</translation>
    </message>
    <message>
        <source>Follow {digit} through the rows, columns and boxes where it has just two places.</source>
        <translation>{digit}の入る場所が2つしかない行・列・ブロックをたどります。</translation>
    </message>
    <message>
        <source>Exactly one end of each link is {digit}, so it is either in [base:{first}], or else in [cover:{second}].</source>
        <translation>どのリンクも片方の端だけが{digit}なので、[base:{first}]のすべてに入るか、そうでなければ[cover:{second}]のすべてに入ります。</translation>
    </message>
    <message>
        <source>Follow the cells that can only be {digits}.</source>
        <translation>{digits}しか入らないマスをたどります。</translation>
    </message>
    <message>
        <source>Linked cells see each other and must differ, so one digit is in [base:{first}], and the other in [cover:{second}].</source>
        <translation>つながったマスは互いに見えるので、違う数字になります。一方の数字は[base:{first}]に、もう一方は[cover:{second}]に入ります。</translation>
    </message>
    <message>
        <source>A cell that sees both colours sees both digits.</source>
        <translation>両方の色が見えるマスからは、両方の数字が見えます。</translation>
    </message>
    <message>
        <source>But [removed:{cells}] are together {inHouse}, so theirs is the wrong colour.</source>
        <translation>ところが[removed:{cells}]は同じ{inHouse}にあるので、この色は誤りです。</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>For help, run: %1</source>
        <translation>ヘルプを見るには次を実行してください：%1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>There is no command or file called &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; というコマンドやファイルはありません。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Write to FILE, which is replaced whole or not at all.</source>
        <translation>FILE に書き込みます。ファイルは全体が置き換わるか、元のまま残ります。</translation>
    </message>
    <message>
        <source>A file of puzzles, the 81 characters of one, or - for standard input (the default).</source>
        <translation>問題のファイル、1問分の81文字、または標準入力を表す -（既定）。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>予期しない引数 &apos;%1&apos; があります。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Usage: crosshatch [FILE | PUZZLE]
       crosshatch COMMAND [OPTION...] [INPUT...]

A Sudoku solver that shows its reasoning. Without a command, it opens its window.

Commands, each with its own --help:
%1</source>
        <extracomment>%1 is the list of commands, each on its own line.</extracomment>
        <translation>使い方: crosshatch [FILE | PUZZLE]
        crosshatch COMMAND [OPTION...] [INPUT...]

考え方を説明する数独ソルバーです。コマンドを省くとウィンドウを開きます。

コマンド（それぞれに --help があります）:
%1</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3
</source>
        <extracomment>%1 is how to call the command, %2 its description and options, and %3 an example.</extracomment>
        <translation>使い方: %1
%2
例:
  %3
</translation>
    </message>
    <message>
        <source>There is no display for the window. For the commands that need none, run: %1</source>
        <translation>ウィンドウを表示するディスプレイがありません。ディスプレイの要らないコマンドは次で確認できます: %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) done</source>
        <translation>
            <numerusform>%Ln問完了</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) done (%1%)</source>
        <translation>
            <numerusform>%Ln問完了（%1%）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation>問題を別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Only the clues are written. The format of the input is found from its content.</source>
        <translation>書き出すのは初期数字だけです。入力の形式は内容から判別します。</translation>
    </message>
    <message>
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation>書き出す形式：sdm（既定）、sdk、ss のいずれか。</translation>
    </message>
</context>
<context>
    <name>EnterTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%2への%1の入力</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1の消去</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>add an example</source>
        <translation>例題の追加</translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message>
        <source>Reading the rest of the file…</source>
        <translation>ファイルの残りを読み込んでいます…</translation>
    </message>
    <message>
        <source>%1 holds just the puzzles, without titles, comments or unreadable lines.</source>
        <translation>%1 には問題だけが入り、タイトル、コメント、読めない行は含まれません。</translation>
    </message>
    <message>
        <source>Entries or pencil marks were left out of %1. A new .sdk file can hold them.</source>
        <translation>記入した数字やメモは %1 に含まれていません。新しい.sdkファイルなら保存できます。</translation>
    </message>
    <message>
        <source>Your entries and pencil marks were left out of %1. Crosshatch remembers them, and an .sdk file can hold them.</source>
        <translation>記入した数字とメモは %1 には含まれません。Crosshatch が記憶しており、.sdk ファイルになら保存できます。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Puzzle list</source>
        <translation>問題リスト</translation>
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
        <translation>候補付きの盤面</translation>
    </message>
    <message>
        <source>Puzzle files</source>
        <translation>問題ファイル</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
</context>
<context>
    <name>FileSentences</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), but needs 81.</source>
        <translation>
            <numerusform>問題には81マス必要ですが、%nマスになっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to a number, and its digits are lost. Format the column as text and enter it again.</source>
        <translation>表計算ソフトが問題を数値として丸めたため、数字が失われています。列の書式を文字列にして、入力し直してください。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but needs 9.</source>
        <translation>
            <numerusform>行には9マス必要ですが、%nマスになっています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but needs 9.</source>
        <translation>
            <numerusform>盤面には9行必要ですが、%n行になっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved game is damaged, or comes from a version that is not supported.</source>
        <translation>保存されたゲームが壊れているか、対応していないバージョンのものです。</translation>
    </message>
    <message>
        <source>The line is too long: the limit is 1 MiB.</source>
        <translation>行が長すぎます。上限は1 MiBです。</translation>
    </message>
    <message>
        <source>The line is far too long: the limit is 1 MiB. Nothing after it was read.</source>
        <translation>行が上限の1 MiBを大きく超えています。これ以降は読み込んでいません。</translation>
    </message>
    <message>
        <source>The XML is damaged or cut off here. Nothing after it was read.</source>
        <translation>XMLがここで壊れているか、途切れています。これ以降は読み込んでいません。</translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Latin-1, or UTF-16 with a byte order mark.</source>
        <translation>UTF-8、Latin-1、BOM付きUTF-16のいずれのテキストファイルでもありません。</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>問題が見つかりません。</translation>
    </message>
    <message>
        <source>Unexpected character %1: a cell is a digit or a dot.</source>
        <translation>予期しない文字 %1 があります。マスは数字かピリオドで表します。</translation>
    </message>
    <message>
        <source>Unexpected character %1 at position %2: a cell is a digit or a dot.</source>
        <extracomment>%2 counts the characters of a line of text, not the columns of the grid.</extracomment>
        <translation>%2文字目に予期しない文字 %1 があります。マスは数字かピリオドで表します。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのファイルは存在しません。</translation>
    </message>
    <message>
        <source>You have no permission to read the file.</source>
        <translation>ファイルを読み取る権限がありません。</translation>
    </message>
    <message>
        <source>The disk is full: no space is left.</source>
        <translation>ディスクがいっぱいで、空き容量がありません。</translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation>ディスクの割り当て容量を使い切っています。</translation>
    </message>
    <message>
        <source>The file would be too large for the disk or for the limit on file size.</source>
        <translation>ファイルが、ディスクまたはファイルサイズの上限を超えてしまいます。</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>フォルダーが存在しません。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only: you have no permission to write there.</source>
        <translation>ファイルまたはフォルダーが読み取り専用で、書き込む権限がありません。</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ディスクが読み取り専用です。</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>これはファイルではなく、フォルダーです。</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <extracomment>%1 is the operating system&apos;s own message.</extracomment>
        <translation>システムからの報告：%1。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>%1 is a file within an archive or a sheet of a workbook, and %2 a whole sentence.</extracomment>
        <translation>%1内：%2</translation>
    </message>
    <message>
        <source>A cell holds &apos;%1&apos;, but must hold one digit or be blank.</source>
        <translation>マスに「%1」が入っていますが、数字1つか空欄でなければなりません。</translation>
    </message>
    <message>
        <source>The puzzle has %1 cells: %2x%2 is not supported, only 9x9.</source>
        <translation>この問題は%1マスあります。%2x%2には対応していません。対応しているのは9x9だけです。</translation>
    </message>
    <message>
        <source>The puzzle is a variant with further rules. Only classic Sudoku is supported.</source>
        <translation>この問題は追加ルールのある変種です。対応しているのは標準の数独だけです。</translation>
    </message>
    <message>
        <source>It is ambiguous where the grid starts, because of the empty rows or columns around it. Write 0 in its blank cells.</source>
        <translation>周囲に空の行や列があるため、盤面がどこから始まるのか決められません。空欄のマスに0を入れてください。</translation>
    </message>
    <message>
        <source>The %1 link or code is damaged or cut off.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>%1のリンクまたはコードが壊れているか、途切れています。</translation>
    </message>
    <message>
        <source>This %1 link or code does not spell out its clues, and cannot be read. Export the puzzle there as 81 digits.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>この%1のリンクまたはコードには初期数字がそのまま書かれていないため、読み込めません。元のサイトやプログラムで、問題を81桁の数字として書き出してください。</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut off here. Nothing after it was read.</source>
        <translation>JSONがここで壊れているか、途切れています。これ以降は読み込んでいません。</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut off, or packed in an unknown way.</source>
        <translation>圧縮ファイルが壊れているか、途切れているか、不明な方式で圧縮されています。</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it first.</source>
        <translation>この圧縮ファイルにはパスワードが必要です。先に展開してください。</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels. Nothing after it was read.</source>
        <translation>入れ子が深すぎます。上限は%1階層です。これ以降は読み込んでいません。</translation>
    </message>
    <message>
        <source>The document is too large: the limit for its kind is %1 MiB.</source>
        <translation>文書が大きすぎます。この種類の上限は%1 MiBです。</translation>
    </message>
    <message>
        <source>The archive unpacks to too much: the limit is %1 MiB. Unpack it first.</source>
        <translation>展開後のサイズが大きすぎます。上限は%1 MiBです。先に展開してください。</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 MiB without a puzzle. Nothing after that was read.</source>
        <translation>展開した内容に、問題のない部分が%1 MiBを超えて続いています。これ以降は読み込んでいません。</translation>
    </message>
    <message>
        <source>%1 files cannot be read. Save the puzzles as text, .csv or .xlsx, or pack them as .zip or .gz.</source>
        <extracomment>%1 is a file&apos;s extension, such as .ods.</extracomment>
        <translation>%1ファイルは読み込めません。問題をテキスト、.csv、.xlsxのいずれかで保存するか、.zipまたは.gzに圧縮してください。</translation>
    </message>
    <message>
        <source>The name of the file or of its folder is not valid UTF-8. Rename it.</source>
        <translation>ファイルまたはフォルダーの名前が正しいUTF-8ではありません。名前を変更してください。</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its layout or its blanks are not understood. Write it as 81 digits, with 0 for a blank.</source>
        <translation>問題のようですが、配置または空欄のマスの書き方を解釈できません。空欄のマスを0として81桁の数字で書いてください。</translation>
    </message>
    <message>
        <source>This is a solution, and no puzzle could be read beside it. Write the puzzle as 81 digits, with 0 for a blank.</source>
        <translation>これは解答で、対応する問題を読み取れませんでした。問題を、空欄のマスを0として81桁の数字で書いてください。</translation>
    </message>
    <message>
        <source>The puzzle has only 80 cells if its last dot ends the sentence. Put it on a line of its own.</source>
        <translation>最後のピリオドが文末のものなら、問題は80マスしかありません。問題だけを1行に書いてください。</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Make new puzzles, as .sdm lines.</source>
        <translation>新しい問題を作り、.sdmの行として出力します。</translation>
    </message>
    <message>
        <source>Each has exactly one solution. A request that is impossible or too rare ends with a message.</source>
        <translation>どの問題も解はちょうど1つです。不可能な条件や、まれすぎる条件のときはメッセージを出して終了します。</translation>
    </message>
    <message>
        <source>How many puzzles to make. The default is 1.</source>
        <translation>作る問題の数。既定は1です。</translation>
    </message>
    <message>
        <source>One of easy, medium, hard, expert and extreme.</source>
        <translation>easy、medium、hard、expert、extreme のいずれか。</translation>
    </message>
    <message>
        <source>The hardest technique that each needs, such as x-wing.</source>
        <translation>各問題に必要な最も難しい解法（例: x-wing）。</translation>
    </message>
    <message>
        <source>The pattern of the clues: none (the default) or rotate180.</source>
        <translation>初期数字の配置: none（既定）または rotate180。</translation>
    </message>
    <message>
        <source>A number that gives the same puzzles on every machine.</source>
        <translation>どのコンピューターでも同じ問題を作るための数。</translation>
    </message>
</context>
<context>
    <name>GenerationSentences</name>
    <message>
        <source>A puzzle whose hardest technique is “%1” is rated %2, never %3.</source>
        <extracomment>%1 is a technique; %2 and %3 are levels</extracomment>
        <translation>最も難しい解法が「%1」の問題の難易度は%2で、%3にはなりません。</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found none.</source>
        <translation>この条件の問題はまれすぎて、長く探しても見つかりませんでした。</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found only %1 of %2.</source>
        <translation>この条件の問題はまれすぎて、長く探しても%2問中%1問しか見つかりませんでした。</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>About Crosshatch</source>
        <translation>Crosshatchについて</translation>
    </message>
    <message>
        <source>Crosshatch %1

A Sudoku solver that shows its reasoning.
Languages other than English are machine-translated.</source>
        <translation>Crosshatch %1

考え方を説明する数独ソルバーです。
英語以外の言語は機械翻訳です。</translation>
    </message>
</context>
<context>
    <name>HintsCommand</name>
    <message>
        <source>List every step that is available in each position.</source>
        <translation>各局面で使えるステップをすべて列挙します。</translation>
    </message>
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count.</source>
        <translation>やさしい順に並べ、どれも適用しません。入力に含まれる記入済みの数字と候補も考慮します。</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>局面ごとに、各ステップの根拠を含むJSONオブジェクトを1つ出力します。</translation>
    </message>
    <message>
        <source>List only these techniques, separated by commas: %1.</source>
        <extracomment>%1 is a list of technique ids, which are not translated.</extracomment>
        <translation>指定した解法だけを列挙します（カンマ区切り）：%1。</translation>
    </message>
    <message>
        <source>There is no technique &apos;%1&apos;. Choose from %2.</source>
        <extracomment>%1 is what the user gave, and %2 a list such as &quot;a, b or c&quot;.</extracomment>
        <translation>&apos;%1&apos; という解法はありません。%2を選んでください。</translation>
    </message>
    <message>
        <source>No step is available.</source>
        <translation>使えるステップはありません。</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Use N threads. The default is one for each processor.</source>
        <translation>N 個のスレッドを使います。既定はプロセッサーごとに1つです。</translation>
    </message>
    <message>
        <source>--%1 must be %2, not &apos;%3&apos;.</source>
        <extracomment>%1 is an option&apos;s name, %2 a list such as &quot;a, b or c&quot;, and %3 what the user gave.</extracomment>
        <translation>--%1 には &apos;%3&apos; ではなく、%2を指定してください。</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <extracomment>%1 is an option&apos;s name, and %4 what the user gave.</extracomment>
        <translation>--%1 には &apos;%4&apos; ではなく、%2から%3までの整数を指定してください。</translation>
    </message>
    <message>
        <source>--output needs the name of a file.</source>
        <translation>--output にはファイル名が必要です。</translation>
    </message>
    <message>
        <source>%1 was left as it is, so that what could not be read is not lost.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>読み取れなかった内容を失わないよう、%1 は変更していません。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in itself: &quot;Deutsch&quot;, not &quot;Englisch&quot;</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>LockedSetSentences</name>
    <message>
        <source>So {set} holds [cover:{digits}].</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>よって、{set}には[cover:{digits}]が必ず入ります。</translation>
    </message>
    <message>
        <source>So each set holds one of these two digits, and all its others.</source>
        <translation>よって、どちらの組にも、この2つの数字の一方と、残りの数字すべてが入ります。</translation>
    </message>
    <message>
        <source>Their places for [cover:{digit}] all lie {inHouse}, so {one} or {other} lacks it.</source>
        <extracomment>{one} and {other} are the letters of sets</extracomment>
        <translation>両方の組で[cover:{digit}]が入る場所はすべて{inHouse}にあるので、{one}か{other}のどちらかには入りません。</translation>
    </message>
    <message>
        <source>If {middle} holds [cover:{digit}], {outer} cannot, as their places for it all lie {inHouse}. Then {outer} holds [base:{end}].</source>
        <extracomment>{middle} and {outer} are the letters of sets</extracomment>
        <translation>{middle}に[cover:{digit}]が入ると、その場所は両方ともすべて{inHouse}にあるので、{outer}には入りません。すると、{outer}には[base:{end}]が入ります。</translation>
    </message>
    <message>
        <source>So {first} or {last} holds [base:{digit}, in {allCells}].</source>
        <extracomment>{first} and {last} are the letters of sets. {allCells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>よって、{first}か{last}のどちらかに[base:{digit}が入り、その場所は{allCells}]です。</translation>
    </message>
    <message>
        <source>So {first} has [base:{digit} in {cells}], or else {last} has [base:{lastDigit} in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>よって、{first}の[base:{cells}に{digit}]が入るか、そうでなければ{last}の[base:{lastCells}に{lastDigit}]が入ります。</translation>
    </message>
</context>
<context>
    <name>NetSentences</name>
    <message>
        <source>That is impossible, so [removed:{cell} is not {digit}].</source>
        <translation>これはありえないので、[removed:{cell}は{digit}ではありません]。</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>If this leads to a contradiction, it must be wrong.</source>
        <translation>ここから矛盾が生じれば、この仮定は誤りです。</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is {digit}].</source>
        <translation>[extra:{cell}が{digit}]だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is not {digit}].</source>
        <translation>[extra:{cell}は{digit}ではない]と仮定します。</translation>
    </message>
    <message>
        <source>That forces {placements}.</source>
        <extracomment>{placements} is a list such as &quot;r1c2 = 4 and r5c2 = 7&quot;</extracomment>
        <translation>すると、{placements}が決まります。</translation>
    </message>
    <message numerus="yes">
        <source>That forces %n single(s), one after another.</source>
        <translation>
            <numerusform>すると、%n個のシングルが次々に決まります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n step(s), one after another.</source>
        <translation>
            <numerusform>すると、%n個のステップが次々に決まります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them, %n further assumption(s) must be tried and refuted.</source>
        <translation>
            <numerusform>その途中で、さらに%n個の仮定を試して否定する必要があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no digit is left for [focus:{cell}].</source>
        <translation>すると、[focus:{cell}]に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>Then {digit} has no place left [focus:{inHouse}].</source>
        <translation>すると、[focus:{inHouse}]で{digit}の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>This rests on step {steps}.</source>
        <extracomment>{steps} holds numbers such as 7.2</extracomment>
        <translation>これはステップ{steps}に基づきます。</translation>
    </message>
    <message>
        <source>This rests on steps {steps}.</source>
        <translation>これはステップ{steps}に基づきます。</translation>
    </message>
</context>
<context>
    <name>OutcomeSentences</name>
    <message>
        <source>No clues yet</source>
        <translation>初期数字なし</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · one solution</source>
        <translation>
            <numerusform>初期数字%n個 · 唯一解</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · more than one solution</source>
        <translation>
            <numerusform>初期数字%n個 · 複数解</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>No solution · clues clash</source>
        <translation>解なし · 初期数字が重複</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The grid is already full, and every digit is right.</source>
        <translation>盤面はすでに埋まっていて、数字もすべて正しいです。</translation>
    </message>
    <message numerus="yes">
        <source>[placed:The grid is full] after %n step(s).</source>
        <translation>
            <numerusform>%nステップで[placed:盤面がすべて埋まりました]。</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>解が複数あります</translation>
    </message>
    <message>
        <source>The open cells can be filled in more than one way, so no reasoning can finish this puzzle. A clue may be missing.</source>
        <translation>空きマスの埋め方が複数あるため、この問題は論理では解ききれません。初期数字が抜けているのかもしれません。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>The next steps are still being worked out.</source>
        <translation>次のステップを計算しています。</translation>
    </message>
    <message>
        <source>No more singles</source>
        <translation>シングルはもうありません</translation>
    </message>
    <message>
        <source>No further step</source>
        <translation>次のステップがありません</translation>
    </message>
    <message>
        <source>No cell has only one digit left, and no digit has only one place.</source>
        <translation>入る数字が1つだけのマスも、入る場所が1つだけの数字もありません。</translation>
    </message>
    <message>
        <source>None of the techniques allowed applies here.</source>
        <translation>許可された解法は、どれもここでは使えません。</translation>
    </message>
    <message>
        <source>A digit stands twice in a row, column or box: see [removed:{cells}].</source>
        <translation>同じ行・列・ブロックの中で数字が重複しています。[removed:{cells}]を見てください。</translation>
    </message>
    <message>
        <source>Every way to fill the open cells ends in a clash.</source>
        <translation>空きマスをどう埋めても、数字が重複します。</translation>
    </message>
    <message>
        <source>At least one of the digits that we started from must be wrong.</source>
        <translation>最初にあった数字のうち、少なくとも1つが誤りです。</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>This is the only way to fill the grid.</source>
        <translation>盤面の埋め方はこれしかありません。</translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation>複数ある解の1つ</translation>
    </message>
    <message>
        <source>The grid can also be filled in other ways. A proper puzzle has only one.</source>
        <translation>盤面の埋め方はほかにもあります。正しい問題なら、解は1つだけです。</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cell(s).</source>
        <translation>
            <numerusform>問題は正しく、解はちょうど1つですが、残りの%nマスにはもっと難しい解法が必要です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write to standard output. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>標準出力に書き込めません。%1</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that gives the cause.</extracomment>
        <translation>%1 に書き込めません。%2</translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation>これで[removed:{candidates}]を除外できます。</translation>
    </message>
    <message>
        <source>Set {set} ({cells}) is {digits}.</source>
        <extracomment>{set} is a letter, {cells} one cell, and {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>組{set}（{cells}）は{digits}です。</translation>
    </message>
    <message>
        <source>Set {set} ({cells}) holds all but one of {digits}.</source>
        <extracomment>{set} is a letter. There is one digit more than there are cells.</extracomment>
        <translation>組{set}（{cells}）には、{digits}のうち1つを除くすべてが入ります。</translation>
    </message>
    <message>
        <source>A cell that sees both cannot be {digit}.</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation>その両方が見えるマスに{digit}は入りません。</translation>
    </message>
    <message>
        <source>A cell that sees them all cannot be {digit}.</source>
        <translation>そのすべてが見えるマスに{digit}は入りません。</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digit}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>よって、[extra:{cells}が{digit}]です。</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>A cell&apos;s short name, from its row and column</extracomment>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>左上のブロック</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>上中央のブロック</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>右上のブロック</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>左中央のブロック</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>中央のブロック</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>右中央のブロック</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>左下のブロック</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>下中央のブロック</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>右下のブロック</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>in the top-left box</source>
        <translation>左上のブロック</translation>
    </message>
    <message>
        <source>in the top-middle box</source>
        <translation>上中央のブロック</translation>
    </message>
    <message>
        <source>in the top-right box</source>
        <translation>右上のブロック</translation>
    </message>
    <message>
        <source>in the middle-left box</source>
        <translation>左中央のブロック</translation>
    </message>
    <message>
        <source>in the centre box</source>
        <translation>中央のブロック</translation>
    </message>
    <message>
        <source>in the middle-right box</source>
        <translation>右中央のブロック</translation>
    </message>
    <message>
        <source>in the bottom-left box</source>
        <translation>左下のブロック</translation>
    </message>
    <message>
        <source>in the bottom-middle box</source>
        <translation>下中央のブロック</translation>
    </message>
    <message>
        <source>in the bottom-right box</source>
        <translation>右下のブロック</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>{one} and {last}</source>
        <translation>{one}と{last}</translation>
    </message>
    <message>
        <source>{list} and {last}</source>
        <translation>{list}、{last}</translation>
    </message>
    <message>
        <source>{one} or {eight}</source>
        <extracomment>{eight} is the digit 8, before which Spanish has another word for &quot;or&quot;</extracomment>
        <translation>{one}か{eight}のどちらか</translation>
    </message>
    <message>
        <source>{list} or {eight}</source>
        <translation>{list}、{eight}のどれか</translation>
    </message>
    <message>
        <source>{one} or {last}</source>
        <translation>{one}か{last}のどちらか</translation>
    </message>
    <message>
        <source>{list} or {last}</source>
        <translation>{list}、{last}のどれか</translation>
    </message>
    <message>
        <source>{digit}</source>
        <extracomment>A digit as a subject or an object, with an article if your language wants one</extracomment>
        <translation>{digit}</translation>
    </message>
    <message>
        <source>not in {cell}</source>
        <extracomment>Follows &quot;4 is&quot;</extracomment>
        <translation>{cell}には</translation>
    </message>
    <message>
        <source>{others}, {cell}</source>
        <extracomment>Adds a cell to {others} in &quot;not in {others} or {last}&quot;</extracomment>
        <translation>{others}にも{cell}</translation>
    </message>
    <message>
        <source>not in {others} or {last}</source>
        <extracomment>Follows &quot;4 is&quot;. {others} is one cell or more.</extracomment>
        <translation>{others}にも{last}にも</translation>
    </message>
    <message>
        <source>{row}</source>
        <extracomment>A number in &quot;in rows 2 and 3&quot; or &quot;in columns 2 and 3&quot;</extracomment>
        <translation>{row}行目</translation>
    </message>
    <message>
        <source>{column}</source>
        <translation>{column}列目</translation>
    </message>
    <message>
        <source>in rows {numbers}</source>
        <translation>{numbers}</translation>
    </message>
    <message>
        <source>in columns {numbers}</source>
        <translation>{numbers}</translation>
    </message>
    <message>
        <source>{digits} in {cells}</source>
        <extracomment>Both are lists</extracomment>
        <translation>{cells}の{digits}</translation>
    </message>
    <message>
        <source>{one}, and {last}</source>
        <extracomment>Ends a list whose items hold lists of their own</extracomment>
        <translation>{one}、および{last}</translation>
    </message>
    <message>
        <source>{list}, and {last}</source>
        <translation>{list}、および{last}</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Lay the puzzles out as a PDF, in black and white.</source>
        <translation>問題を白黒のPDFにレイアウトします。</translation>
    </message>
    <message>
        <source>--output is required. The paper is A4, or Letter where the locale measures in inches.</source>
        <translation>--output は必須です。用紙はA4で、インチを使うロケールではレターになります。</translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (the default), 2, 4 or 6.</source>
        <translation>1ページの問題数：1（既定）、2、4、6 のいずれか。</translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation>解答のページを追加します。</translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle, with a picture of every step.</source>
        <translation>各問題の解き方を、ステップごとの図とともに追加します。</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>PDFのファイル名を --output で指定してください。</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>PDFを作成できませんでした。</translation>
    </message>
    <message>
        <source>%1 is a file of puzzles. Give the PDF another name.</source>
        <translation>%1 は問題のファイルです。PDFには別の名前を付けてください。</translation>
    </message>
</context>
<context>
    <name>PuzzleFileGuard</name>
    <message>
        <source>%1 names a file of puzzles. Choose another name.</source>
        <translation>%1は問題ファイルの名前です。別の名前を選んでください。</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Rate each puzzle on the SE scale.</source>
        <translation>各問題をSE基準で評価します。</translation>
    </message>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>レコードごとに1行で、問題、評価値、難易度、最も難しい解法をタブ区切りで出力します。解がちょうど1つでない問題には &quot;Unsolvable&quot; または &quot;Multiple solutions&quot; が続き、読み取れないレコードは &quot;Invalid&quot; になります。</translation>
    </message>
</context>
<context>
    <name>RatingNames</name>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>超難問</translation>
    </message>
</context>
<context>
    <name>RepairSentences</name>
    <message>
        <source>One solution</source>
        <translation>解は1つ</translation>
    </message>
    <message>
        <source>There is nothing to mend.</source>
        <translation>直すところはありません。</translation>
    </message>
    <message>
        <source>Wrong digit</source>
        <translation>数字の間違い</translation>
    </message>
    <message>
        <source>One clue too many</source>
        <translation>余分な数字</translation>
    </message>
    <message>
        <source>Clue left out</source>
        <translation>数字の抜け</translation>
    </message>
    <message>
        <source>Clue one cell off</source>
        <translation>1マスのずれ</translation>
    </message>
    <message>
        <source>Neighbours swapped</source>
        <translation>隣どうしの入れ違い</translation>
    </message>
    <message>
        <source>Blank missed</source>
        <translation>空きマスの抜け</translation>
    </message>
    <message>
        <source>Blank typed twice</source>
        <translation>空きマスの重複</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln solution(s)</source>
        <translation>
            <numerusform>解は%Ln個超</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>解は%Ln個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A proper puzzle has only one. These differ in [extra:%n cell(s)].</source>
        <translation>
            <numerusform>正しい問題の解は1つだけです。これらの解は[extra:%nマス]で異なります。</numerusform>
        </translation>
    </message>
    <message>
        <source>No clues clash, but the grid cannot be completed.</source>
        <translation>初期数字に重複はありませんが、盤面を完成できません。</translation>
    </message>
    <message numerus="yes">
        <source>[removed:%n clue(s)] clash.</source>
        <translation>
            <numerusform>[removed:%n個の初期数字]が重複しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues in [removed:{cells}] clash.</source>
        <translation>[removed:{cells}]の初期数字が重複しています。</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle needs at least %n clue(s).</source>
        <translation>
            <numerusform>問題には初期数字が%n個以上必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No single slip explains this, so there may be several. Compare the grid with the original, row by row.</source>
        <translation>1か所の入力ミスでは説明できないので、複数あるかもしれません。元の問題と1行ずつ見比べてください。</translation>
    </message>
    <message>
        <source>Look in the original for a clue that you left out.</source>
        <translation>入れ忘れた数字がないか、元の問題を確かめてください。</translation>
    </message>
    <message>
        <source>No cell stands out. Compare the repairs with the original.</source>
        <translation>特に疑わしいマスはありません。修正案を元の問題と見比べてください。</translation>
    </message>
    <message>
        <source>First compare [witness:{cells}] with the original.</source>
        <translation>まず[witness:{cells}]を元の問題と見比べてください。</translation>
    </message>
    <message>
        <source>First compare the cells [witness:from {first} to {last}] with the original.</source>
        <translation>まず[witness:{first}から{last}まで]のマスを元の問題と見比べてください。</translation>
    </message>
    <message>
        <source>Change the {old} in {first} to {new}.</source>
        <extracomment>{first}, {last} and {added} are cells, {old} and {new} digits</extracomment>
        <translation>{first}の{old}を{new}に変えます。</translation>
    </message>
    <message>
        <source>Remove the {old} from {first}.</source>
        <translation>{first}の{old}を消します。</translation>
    </message>
    <message>
        <source>Put {new} in {first}.</source>
        <translation>{first}に{new}を入れます。</translation>
    </message>
    <message>
        <source>Move the {old} from {first} to {last}.</source>
        <translation>{old}を{first}から{last}へ移します。</translation>
    </message>
    <message>
        <source>Swap {first} and {last}.</source>
        <translation>{first}と{last}を入れ替えます。</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell right.</source>
        <translation>{first}から{last}までの数字を1マス右へずらします。</translation>
    </message>
    <message>
        <source>Move the {old} in {first} one cell left, and put {new} in {added}.</source>
        <translation>{first}の{old}を1マス左へずらし、{added}に{new}を入れます。</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left, and put {new} in {added}.</source>
        <translation>{first}から{last}までの数字を1マス左へずらし、{added}に{new}を入れます。</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left.</source>
        <translation>{first}から{last}までの数字を1マス左へずらします。</translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>ネイキッドシングル</translation>
    </message>
    <message>
        <source>What can go in [focus:{cell}]?</source>
        <translation>[focus:{cell}]には何が入るでしょうか？</translation>
    </message>
    <message numerus="yes">
        <source>Its row, column and box already hold [witness:{digits}].</source>
        <translation>
            <numerusform>同じ行・列・ブロックには、すでに[witness:{digits}]があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>[removed:No digit is left] for this cell.</source>
        <translation>このマスに[removed:入る数字がありません]。</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>ヒドゥンシングル</translation>
    </message>
    <message>
        <source>Where can {digit} go [focus:{inHouse}]?</source>
        <translation>[focus:{inHouse}]で{digit}はどこに入るでしょうか？</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out {cells}.</source>
        <translation>[witness:{inHouses}の{digit}]があるので、{cells}は除外されます。</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out {cells}.</source>
        <translation>[witness:{inHouses}の{digit}]があるので、{cells}は除外されます。</translation>
    </message>
    <message>
        <source>[removed:No place is left] for {digit}.</source>
        <translation>{digit}の[removed:入る場所がありません]。</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最後のマス</translation>
    </message>
    <message>
        <source>Only one cell is still open.</source>
        <translation>空いているマスは1つだけです。</translation>
    </message>
    <message>
        <source>So [placed:{cell} is {digit}].</source>
        <translation>よって、[placed:{cell}は{digit}]です。</translation>
    </message>
    <message>
        <source>Step {steps} ruled out [removed:{candidates}].</source>
        <translation>ステップ{steps}で[removed:{candidates}]を除外しました。</translation>
    </message>
    <message>
        <source>Steps {steps} ruled out [removed:{candidates}].</source>
        <translation>ステップ{steps}で[removed:{candidates}]を除外しました。</translation>
    </message>
    <message>
        <source>The pencil marks already leave out [removed:{candidates}].</source>
        <translation>メモでは[removed:{candidates}]がすでに除外されています。</translation>
    </message>
    <message>
        <source>That leaves only [placed:{digit}].</source>
        <translation>残るのは[placed:{digit}]だけです。</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] leaves one place.</source>
        <translation>[witness:{inHouses}の{digit}]があるので、残る場所は1つです。</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] leave one place.</source>
        <translation>[witness:{inHouses}の{digit}]があるので、残る場所は1つです。</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Print each puzzle&apos;s solution.</source>
        <translation>各問題の解を出力します。</translation>
    </message>
    <message>
        <source>Each record gets one line: the 81 digits of its solution, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot;, or &quot;Invalid&quot; if it cannot be read.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>レコードごとに1行で、解の81桁、&quot;Unsolvable&quot;、&quot;Multiple solutions&quot;、
読み取れない場合は &quot;Invalid&quot; を出力します。</translation>
    </message>
    <message>
        <source>Use naked and hidden singles only, and print &quot;Stuck&quot; where they do not reach the solution.</source>
        <extracomment>Leave &quot;Stuck&quot; in English.</extracomment>
        <translation>ネイキッドシングルとヒドゥンシングルだけを使い、解けない場合は &quot;Stuck&quot; を出力します。</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Explain how to solve each puzzle, step by step.</source>
        <translation>各問題の解き方を、ステップごとに説明します。</translation>
    </message>
    <message>
        <source>The sentences are the same as the window&apos;s. The last line says how the puzzle ends.</source>
        <translation>説明文はウィンドウのものと同じです。最後の行に結果を示します。</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle, with each step&apos;s evidence.</source>
        <translation>問題ごとに、各ステップの根拠を含むJSONオブジェクトを1つ出力します。</translation>
    </message>
    <message>
        <source>Which singles to look for first: naked-first (the default), hidden-first, or natural, which scans as a person does.</source>
        <translation>先に探すシングル：naked-first（既定）、hidden-first、または人と同じ順に探す natural。</translation>
    </message>
</context>
<context>
    <name>SubsetSentences</name>
    <message>
        <source>Whichever it is, no other cell [cover:{inHouse}] can then be {digit}.</source>
        <translation>どこに入っても、[cover:{inHouse}]のほかのマスに{digit}は入りません。</translation>
    </message>
    <message>
        <source>Look for cells with few candidates [cover:{inHouses}].</source>
        <translation>[cover:{inHouses}]で、候補の少ないマスを探します。</translation>
    </message>
    <message>
        <source>Between them, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>[base:{cells}]に入る数字は、合わせても[base:{digits}]だけです。</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}].</source>
        <translation>[cover:{crossing}]との交点だけです。</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}].</source>
        <translation>[cover:{crossing}]との交点か、[extra:フィン（{cells}）]だけです。</translation>
    </message>
    <message>
        <source>Look where [cover:{line}] crosses [extra:{box}].</source>
        <translation>[cover:{line}]と[extra:{box}]が交わる場所に注目します。</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inHouses}]?</source>
        <extracomment>{digits} is one digit or a list of them</extracomment>
        <translation>[base:{inHouses}]で{digits}はどこに入るでしょうか？</translation>
    </message>
    <message>
        <source>Sashimi %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>サシミ%1</translation>
    </message>
    <message>
        <source>Finned %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>フィン付き%1</translation>
    </message>
    <message>
        <source>With as many cells as digits, they use those digits up.</source>
        <translation>マスと数字の個数が同じなので、これらの数字はここで使い切ります。</translation>
    </message>
    <message>
        <source>With as many digits as cells, there is no room for any other digit.</source>
        <translation>数字とマスの個数が同じなので、ほかの数字が入る余地はありません。</translation>
    </message>
    <message>
        <source>Each of [base:these lines] needs its own {digit}, so between them they supply every {digit} in [cover:the crossing lines].</source>
        <translation>[base:これらのライン]にはそれぞれ{digit}が必要なので、[cover:交わるライン]の{digit}はすべて交点に入ります。</translation>
    </message>
    <message>
        <source>If {digit} is not in [extra:the fin], [base:these lines] supply every {digit} in [cover:the crossing lines].</source>
        <translation>{digit}が[extra:フィン]に入らなければ、[cover:交わるライン]の{digit}はすべて[base:これらのライン]との交点に入ります。</translation>
    </message>
    <message>
        <source>If it is in [extra:the fin], no other cell {inBox} can be {digit}.</source>
        <translation>[extra:フィン]に入れば、{inBox}のほかのマスに{digit}は入りません。</translation>
    </message>
    <message>
        <source>Each case rules out [removed:{candidates}].</source>
        <translation>どちらの場合も、[removed:{candidates}]が除外されます。</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits.</source>
        <extracomment>{count} is 4 or more</extracomment>
        <translation>合わせて{count}マスに、数字が{count}個です。</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits, counting {twice} once for the line and once for the box.</source>
        <translation>{twice}をラインの分とブロックの分で2回数えると、合わせて{count}マスに、数字が{count}個です。</translation>
    </message>
    <message>
        <source>Each digit keeps to the line or to the box, so none can repeat, and all are needed.</source>
        <translation>どの数字もラインかブロックの一方に収まるので重複できず、すべて使うことになります。</translation>
    </message>
    <message>
        <source>There, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>そこにある[base:{cells}]の候補は[base:{digits}]だけです。</translation>
    </message>
    <message>
        <source>In the line, [cover:{lineCells}] can only hold [cover:{lineDigits}].</source>
        <extracomment>{lineCells} is one cell or more</extracomment>
        <translation>ライン上の[cover:{lineCells}]の候補は[cover:{lineDigits}]だけです。</translation>
    </message>
    <message>
        <source>In the box, [extra:{boxCells}] can only hold [extra:{boxDigits}].</source>
        <extracomment>{boxCells} is one cell or more</extracomment>
        <translation>ブロック内の[extra:{boxCells}]の候補は[extra:{boxDigits}]だけです。</translation>
    </message>
    <message>
        <source>So they use up [cover:{lineUses} in the line], and [extra:{boxUses} in the box].</source>
        <translation>よって、[cover:ラインでは{lineUses}]を、[extra:ブロックでは{boxUses}]をここで使い切ります。</translation>
    </message>
    <message>
        <source>[witness:{digits} is already {inHouses}].</source>
        <translation>[witness:{digits}はすでに{inHouses}にあります]。</translation>
    </message>
    <message>
        <source>[witness:{digits} are already {inHouses}].</source>
        <translation>[witness:{digits}はすでに{inHouses}にあります]。</translation>
    </message>
    <message>
        <source>Only [base:{cells}] are open.</source>
        <translation>空いているのは[base:{cells}]だけです。</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells}].</source>
        <translation>残るのは[base:{cells}]だけです。</translation>
    </message>
</context>
<context>
    <name>SummaryTables</name>
    <message>
        <source>Clues</source>
        <translation>数字数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>最難の解法</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>Said of a grid without any clue, in a narrow column.</extracomment>
        <translation>空</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解は1つ</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <extracomment>Said of a puzzle with more than one solution, in a narrow column.</extracomment>
        <translation>複数解</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Hidden single</source>
        <translation>ヒドゥンシングル</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit once. If the digits already placed leave just one cell there for a digit, it goes in that cell.</source>
        <translation>どの行・列・ブロックにも、各数字が1回ずつ入ります。すでにある数字によって、ある数字の入るマスが1つに絞られたら、その数字はそのマスに入ります。</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>ネイキッドシングル</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit of its row, column or box. If that leaves it just one candidate, that is its digit.</source>
        <translation>マスには、同じ行・列・ブロックにある数字は入りません。その結果、候補が1つだけ残れば、それがそのマスの数字です。</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>ポインティング</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row or column, the box supplies that line with the digit. The rest of the line cannot have it.</source>
        <translation>ブロック内で、ある数字の入る場所がすべて1つの行または列に並んでいれば、そのラインの数字はこのブロック内に入ります。ラインの残りのマスには入りません。</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>クレーミング</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or column lie in one box, the line supplies that box with the digit. The rest of the box cannot have it.</source>
        <translation>行または列で、ある数字の入る場所がすべて1つのブロック内にあれば、そのブロックの数字はこのライン上に入ります。ブロックの残りのマスには入りません。</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>ネイキッドペア</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box that have the same two candidates, and no others, use both digits up. No other cell there can have either.</source>
        <translation>同じ行・列・ブロックの2マスに同じ2つの候補しかなければ、その2マスで両方の数字を使い切ります。そこにあるほかのマスには、どちらも入りません。</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>If two rows allow a digit only in the same two columns, they supply both columns with it, so the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>2つの行で、ある数字が同じ2つの列にしか入らなければ、両方の列の数字はこの2行に入ります。そのため、列の残りのマスには入りません。行と列を入れ替えても成り立ちます。</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>ヒドゥンペア</translation>
    </message>
    <message>
        <source>If two digits fit only the same two cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>行・列・ブロックの中で、2つの数字が同じ2マスにしか入らなければ、その2マスはこれらの数字で埋まり、ほかの候補はすべて消えます。</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>ネイキッドトリプル</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box that have only three candidates between them use those digits up, even if no cell has all three. No other cell there can have them.</source>
        <translation>同じ行・列・ブロックの3マスの候補が合わせて3つしかなければ、3つすべてを持つマスがなくても、その数字を使い切ります。そこにあるほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>An X-Wing with three lines. If three rows allow a digit only within the same three columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>ラインが3本のX-Wingです。3つの行で、ある数字が同じ3つの列の中にしか入らなければ、それらの列の残りのマスには入りません。行と列を入れ替えても成り立ちます。</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>ヒドゥントリプル</translation>
    </message>
    <message>
        <source>If three digits fit only within the same three cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>行・列・ブロックの中で、3つの数字が同じ3マスの中にしか入らなければ、その3マスはこれらの数字で埋まり、ほかの候補はすべて消えます。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each is level with the other. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>平行な2本のラインに、ある数字の入る場所が2つずつあり、そのうち1つずつが同じ位置に並んでいます。この2つに同時には入らないので、反対側の端のどちらかに入ります。行・列・ブロックを通してその両端が見えるマスには入りません。</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>ツーストリングカイト</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each is in the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>行と列に、ある数字の入る場所が2つずつあり、そのうち1つずつが同じブロックにあります。この2つに同時には入らないので、反対側の端のどちらかに入ります。行・列・ブロックを通してその両端が見えるマスには入りません。</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>ターボットフィッシュ</translation>
    </message>
    <message>
        <source>A digit has two places in a box, and two in a line or another box. If a place of the first pair shares a row or column with one of the second, one of the far ends holds the digit. A cell that sees both far ends cannot.</source>
        <translation>ある数字の入る場所が、ブロックに2つ、ラインまたは別のブロックに2つあります。それぞれの組の1つずつが同じ行か列にあれば、反対側の端のどちらかにその数字が入ります。その両端が見えるマスには入りません。</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>エンプティレクタングル</translation>
    </message>
    <message>
        <source>In a box, all the places for a digit lie on one row and one column, so it is in one or the other. A line elsewhere with just two places for the digit carries that choice on, and both cases rule out the same cell.</source>
        <translation>ブロック内で、ある数字の入る場所がすべて1つの行と1つの列の上にあれば、数字はそのどちらかに入ります。入る場所が2つしかない別のラインにこの二択をつなげると、どちらの場合も同じマスが除外されます。</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees, by row, column or box, one cell with X and Z and another with Y and Z. Whichever digit it takes, one of those two becomes Z. A cell that sees them both cannot be Z.</source>
        <translation>候補がXとYのマスから、行・列・ブロックを通して、XとZのマスと、YとZのマスが見えています。どちらの数字が入っても、その2マスのどちらかはZになります。両方が見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X, Y and Z sees, by row, column or box, one cell with X and Z and another with Y and Z. One of the three must be Z, so a cell that sees them all cannot be.</source>
        <translation>候補がX、Y、Zのマスから、行・列・ブロックを通して、XとZのマスと、YとZのマスが見えています。3マスのどれかは必ずZなので、そのすべてが見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells both have just the candidates X and Z. If both were X, some row, column or box would have no place left for X. So one of them is Z, and a cell that sees them both cannot be.</source>
        <translation>2つのマスの候補が、どちらもXとZだけです。両方がXだと、ある行・列・ブロックでXの入る場所がなくなります。よってどちらかはZで、両方が見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>ユニークレクタングル</translation>
    </message>
    <message>
        <source>If four empty cells in two rows, two columns and two boxes ended up with just two digits, those could be swapped to give a second solution. In a puzzle with one solution, one of the four must take some other digit. Longer loops of cells work the same way.</source>
        <translation>2行・2列・2ブロックにまたがる4つの空きマスが2種類の数字だけで埋まると、入れ替えて別の解が作れてしまいます。解が1つの問題では、4マスのどれかに別の数字が入ります。もっと長いマスのループでも同じです。</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>ヒドゥンレクタングル</translation>
    </message>
    <message>
        <source>A unique rectangle buried under other candidates. One corner has only X and Y. In the row and the column of the opposite corner, X fits nowhere but the rectangle. That opposite corner cannot be Y, or the puzzle would have two solutions.</source>
        <translation>ほかの候補に埋もれたユニークレクタングルです。1つの角の候補はXとYだけです。その対角の行と列では、Xは長方形の角にしか入りません。この対角がYだと解が2つになるので、Yは入りません。</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>アボイダブルレクタングル</translation>
    </message>
    <message>
        <source>A unique rectangle with some corners already solved. As long as none of them is a clue, the four corners cannot end up with just two digits, or swapping them would give a second solution.</source>
        <translation>一部の角がすでに埋まっているユニークレクタングルです。どの角も初期数字でなければ、4つの角が2種類の数字だけになることはありません。入れ替えると別の解ができてしまうからです。</translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation>フィン付きフィッシュ</translation>
    </message>
    <message>
        <source>An X-Wing, Swordfish or Jellyfish with a spare place or two in one box: the fin. Either the fin holds the digit or the fish works, so the fish still clears the cells that see the whole fin. If it lacks a corner beside the fin, it is called sashimi.</source>
        <translation>X-Wing、ソードフィッシュ、ジェリーフィッシュに、1つのブロック内の余分な場所（フィン）が1つか2つ付いた形です。フィンに数字が入るか、フィッシュが成り立つかのどちらかなので、フィン全体が見えるマスからは候補を除外できます。フィンのそばの角が欠けた形はサシミと呼びます。</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>ネイキッドクアッド</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box that have only four candidates between them use those digits up. No other cell there can have them.</source>
        <translation>同じ行・列・ブロックの4マスの候補が合わせて4つしかなければ、その数字を使い切ります。そこにあるほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>シンプルカラーリング</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places for a digit, give them opposite colours, and carry on from each. The digit fills all the cells of one colour. A cell that sees both colours cannot hold it, and a colour that appears twice in a row, column or box is the wrong one.</source>
        <translation>行・列・ブロックで、ある数字の入る場所が2つだけなら、別々の色に塗り、それぞれから同じように続けます。数字はどちらか一方の色のマスすべてに入ります。両方の色が見えるマスには入らず、同じ行・列・ブロックに2回現れる色は誤りです。</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>Cells that have the same two candidates, each seeing the next by row, column or box, take the two digits in turn. A cell that sees two of them that must differ can have neither digit.</source>
        <translation>同じ2つの候補を持つマスが、行・列・ブロックを通して順につながっていると、2つの数字が交互に入ります。違う数字になる2マスが見えるマスには、どちらの数字も入りません。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>An X-Wing with four lines. If four rows allow a digit only within the same four columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>ラインが4本のX-Wingです。4つの行で、ある数字が同じ4つの列の中にしか入らなければ、それらの列の残りのマスには入りません。行と列を入れ替えても成り立ちます。</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>ヒドゥンクアッド</translation>
    </message>
    <message>
        <source>If four digits fit only within the same four cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>行・列・ブロックの中で、4つの数字が同じ4マスの中にしか入らなければ、その4マスはこれらの数字で埋まり、ほかの候補はすべて消えます。</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>If every open cell has two candidates, and each candidate has two places in its row, column and box, the grid cannot have exactly one solution: it is a bivalue universal grave, or BUG. When just one candidate stands in the way of that, it is true. When a few do, one of them is.</source>
        <translation>すべての空きマスの候補が2つで、どの候補も行・列・ブロックに2か所ずつある盤面は、解がちょうど1つにはなりません。これをBUG（Bivalue Universal Grave）と呼びます。この形を崩している候補が1つだけなら、それが正解です。いくつかあれば、そのどれかが正解です。</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more from the line and some from the box. If they have as many digits as cells, and no digit can appear twice among them, every digit is used. Each is then cleared from the rest of its line or box.</source>
        <translation>ラインとブロックが交わる2〜3マスに、ラインとブロックからそれぞれいくつかのマスを加えます。数字とマスの個数が同じで、どの数字もその中に2回は入れないなら、すべての数字を使います。各数字は、そのラインやブロックの残りのマスから除外できます。</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Xチェーン</translation>
    </message>
    <message>
        <source>A chain on one digit. A strong link says: if not here, then there. A weak link says: if here, then not there. When they alternate, with a strong link at each end, one end holds the digit, and a cell that sees both ends cannot.</source>
        <translation>1つの数字についてのチェーンです。強リンクは「ここでなければあそこ」、弱リンクは「ここならあそこではない」を表します。これらが交互に並び、両端が強リンクなら、どちらかの端にその数字が入り、両端が見えるマスには入りません。</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XYチェーン</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates each, in which one cell&apos;s digit forces the next. If the first cell is not Z, the last one is, so a cell that sees both ends cannot be Z.</source>
        <translation>候補が2つのマスをつないだチェーンで、あるマスの数字が次のマスの数字を決めます。最初のマスがZでなければ最後のマスがZなので、両端が見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>交互推論チェーン</translation>
    </message>
    <message>
        <source>A chain of candidates in which strong links (if this is false, that is true) alternate with weak ones (if this is true, that is false). One of its ends is true, so whatever clashes with both is false. If the chain closes into a loop, the same holds for the ends of every weak link.</source>
        <translation>強リンク（これが偽ならあれは真）と弱リンク（これが真ならあれは偽）が交互に並ぶ、候補のチェーンです。どちらかの端は真なので、両端と矛盾する候補は偽です。チェーンが閉じてループになれば、すべての弱リンクの両端についても同じことが言えます。</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>An almost locked set (ALS) is a group of cells in a row, column or box with one more candidate than cells: if it loses one digit, it uses all the others. If two such sets cannot both hold X, one of them holds their other shared digit, Z. A cell that sees every Z in both cannot be Z.</source>
        <translation>ALS（Almost Locked Set）は、同じ行・列・ブロックにあり、候補の種類がマスの数より1つ多いマスの組です。数字を1つ失うと、残りをすべて使います。2つのALSに同時にXが入れないなら、どちらかにはもう1つの共通の数字Zが入ります。両方のZすべてが見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>An XY-Wing made of almost locked sets: groups of cells with one more candidate than cells. The middle set must hold X or Y. Either takes a digit from one of the outer sets, which then has to hold Z. A cell that sees every Z in both outer sets cannot be Z.</source>
        <translation>ALS（候補の種類がマスの数より1つ多いマスの組）で作るXY-Wingです。中央の組にはXかYが入ります。どちらの場合も外側の組の一方が数字を1つ失い、その組にはZが入ります。外側の両方の組のZすべてが見えるマスにZは入りません。</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>ALSチェーン</translation>
    </message>
    <message>
        <source>An alternating inference chain that passes through almost locked sets: groups of cells with one more candidate than cells. If such a set loses one digit, it holds all the others, which makes a strong link.</source>
        <translation>ALS（候補の種類がマスの数より1つ多いマスの組）を通る交互推論チェーンです。ALSは数字を1つ失うと残りがすべて入るので、これが強リンクになります。</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>Try each candidate of a cell, or each place for a digit in a row, column or box, and follow its consequences. One of the cases is right, so a candidate that they all rule out is false.</source>
        <translation>マスの各候補、または行・列・ブロックである数字が入る各場所を試し、その結果をたどります。どれかの場合は正しいので、すべての場合で除外される候補は偽です。</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>フォーシングネット</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and go on solving. If that leaves a cell with no digit, or a digit with no place, the candidate is false. In the hardest puzzles, one supposition has to be made inside another.</source>
        <translation>ある候補が正しいと仮定して解き進めます。数字の入らないマスや、入る場所のない数字ができたら、その候補は偽です。特に難しい問題では、仮定の中でさらに仮定が必要になります。</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>矛盾</translation>
    </message>
    <message>
        <source>A cell has no digit left, or a digit has no place left in a row, column or box, so something that led here is wrong.</source>
        <translation>入る数字のないマスがあるか、行・列・ブロックに入る場所のない数字があります。ここまでのどこかに誤りがあります。</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a title such as &quot;Naked single&quot;, and %2 the sentences under it.</extracomment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>TurbotSentences</name>
    <message>
        <source>So a top, [base:{far}], is {digit}.</source>
        <extracomment>{far} is two cells joined by &quot;or&quot;</extracomment>
        <translation>よって、頂上の[base:{far}]が{digit}です。</translation>
    </message>
    <message>
        <source>So a far end, [base:{far}], is {digit}.</source>
        <translation>よって、反対側の端の[base:{far}]が{digit}です。</translation>
    </message>
    <message>
        <source>[base:{first}] has two places for {digit}, as has [base:{second}].</source>
        <extracomment>{first} and {second} are each a row, a column or a box</extracomment>
        <translation>[base:{first}]にも[base:{second}]にも、{digit}の入る場所は2つしかありません。</translation>
    </message>
    <message>
        <source>The feet, [cover:{near}], lie {inHouse}, so at most one is {digit}.</source>
        <extracomment>{near} lists two cells</extracomment>
        <translation>土台の[cover:{near}]は同じ{inHouse}にあるので、両方が{digit}にはなりません。</translation>
    </message>
    <message>
        <source>[cover:{near}] lie {inHouse}, so at most one is {digit}.</source>
        <translation>[cover:{near}]は同じ{inHouse}にあるので、両方が{digit}にはなりません。</translation>
    </message>
    <message>
        <source>So [base:{ends}] is {digit}.</source>
        <extracomment>{ends} is a list joined by &quot;or&quot;</extracomment>
        <translation>よって、[base:{ends}]が{digit}です。</translation>
    </message>
    <message>
        <source>[base:{inBox}], {digit} lies on {joint} or {other}.</source>
        <extracomment>{joint} and {other} are each a row or a column</extracomment>
        <translation>[base:{inBox}]では、{digit}は{joint}か{other}のどちらかに入ります。</translation>
    </message>
    <message>
        <source>[base:{line}] needs it in [cover:{near}] or [base:{far}].</source>
        <extracomment>{line} is a row or a column</extracomment>
        <translation>[base:{line}]では、[cover:{near}]か[base:{far}]のどちらかに入ります。</translation>
    </message>
    <message>
        <source>If [cover:{near}] takes {joint}, the box keeps [base:{kept}].</source>
        <extracomment>{kept} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>[cover:{near}]に入れば{joint}は使えないので、ブロックでは[base:{kept}]に入ります。</translation>
    </message>
    <message>
        <source>Either rules out [removed:{candidates}].</source>
        <translation>どちらでも、[removed:{candidates}]が除外されます。</translation>
    </message>
    <message>
        <source>Each rules out [removed:{candidates}].</source>
        <translation>どれでも、[removed:{candidates}]が除外されます。</translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
</context>
<context>
    <name>UniquenessSentences</name>
    <message>
        <source>Look at [base:{cells}], none of which is a clue.</source>
        <translation>[base:{cells}]に注目します。どれも初期数字ではありません。</translation>
    </message>
    <message>
        <source>If they held only [base:{digits}], swapping the two would give a second solution, but this puzzle has just one.</source>
        <translation>ここに[base:{digits}]しか入らないと、入れ替えて別の解が作れてしまいます。しかし、この問題の解は1つだけです。</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>ユニークループ</translation>
    </message>
    <message>
        <source>Look at how many open cells have [base:just two candidates].</source>
        <translation>[base:候補が2つだけ]の空きマスの多さに注目します。</translation>
    </message>
    <message>
        <source>Without [extra:{candidates}], they all would, and every candidate would have two places in its row, column and box.</source>
        <translation>[extra:{candidates}]がなければ、すべての空きマスがそうなり、どの候補も行・列・ブロックに2か所ずつになります。</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, made of each cell&apos;s other candidate, but this puzzle has just one.</source>
        <translation>すると、どの解にも、各マスのもう一方の候補を使った別の解ができてしまいます。しかし、この問題の解は1つだけです。</translation>
    </message>
    <message>
        <source>BUG</source>
        <extracomment>Short for &quot;bivalue universal grave&quot;</extracomment>
        <translation>BUG</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digits}].</source>
        <extracomment>Both slots are one item, or a list joined by &quot;or&quot;</extracomment>
        <translation>よって、[extra:{cells}には{digits}が入ります]。</translation>
    </message>
    <message>
        <source>Together with [cover:{cells}], that cell uses up [cover:{digits} {inHouse}].</source>
        <translation>そのマスは[cover:{cells}]と合わせて、[cover:{inHouse}の{digits}]を使い切ります。</translation>
    </message>
    <message>
        <source>The other cell must be [cover:{digits}], which has no other place [cover:{inHouse}].</source>
        <translation>[cover:{inHouse}]にはほかに場所がないので、もう一方のマスは[cover:{digits}]になります。</translation>
    </message>
    <message>
        <source>[cover:{inHouses}], {digit} fits only these corners.</source>
        <translation>[cover:{inHouses}]では、{digit}はこれらの角にしか入りません。</translation>
    </message>
    <message>
        <source>If [removed:{cell} were {digit}], then {beside} would be {other} and {opposite} would be {digit}, which is the forbidden pattern.</source>
        <translation>もし[removed:{cell}が{digit}]なら、{beside}は{other}、{opposite}は{digit}となり、禁じられた形になります。</translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is the name of a technique, %2 a number</extracomment>
        <translation>%1（タイプ%2）</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>The language will change when Crosshatch is next started. Languages other than English are machine-translated.</source>
        <translation>言語は、次にCrosshatchを起動したときに切り替わります。英語以外の言語は機械翻訳です。</translation>
    </message>
</context>
<context>
    <name>WingSentences</name>
    <message>
        <source>If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}].</source>
        <translation>[base:{digit}]なら、[cover:{cell}]には[extra:{other}]が残ります。</translation>
    </message>
    <message>
        <source>Otherwise it is [extra:{other}] itself.</source>
        <translation>そうでなければ、このマス自体が[extra:{other}]です。</translation>
    </message>
    <message>
        <source>What can go in [base:{cell}]?</source>
        <translation>[base:{cell}]には何が入るでしょうか？</translation>
    </message>
    <message>
        <source>[extra:{cells}] can each only be {digits}.</source>
        <extracomment>{cells} lists two cells, and {digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>[extra:{cells}]に入るのは、それぞれ{digits}です。</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in [base:{one}], which sees [extra:{first}], or in [base:{other}], which sees [extra:{second}].</source>
        <translation>[base:{house}]の{digit}は、[extra:{first}]が見える[base:{one}]か、[extra:{second}]が見える[base:{other}]のどちらかに入ります。</translation>
    </message>
    <message>
        <source>Either way, [extra:{cells}] cannot both be {digit}.</source>
        <translation>どちらの場合も、[extra:{cells}]の両方が{digit}にはなりません。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Announcer</name>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardModel</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>初期数字%1</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>入力した%1</translation>
    </message>
    <message>
        <source>solved %1</source>
        <translation>確定した%1</translation>
    </message>
    <message>
        <source>assumed %1</source>
        <translation>仮定した%1</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>候補%1</translation>
    </message>
    <message>
        <source>%1, clashing, %2</source>
        <extracomment>Read aloud: %1 is what the cell holds, %2 its row and column</extracomment>
        <translation>%1、重複、%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, a mistake, %2</source>
        <translation>%1、間違い、%2</translation>
    </message>
    <message>
        <source>may be mistyped</source>
        <translation>入力ミスの可能性あり</translation>
    </message>
    <message>
        <source>differs between solutions</source>
        <translation>解によって異なる</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation>数独の盤面</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
    <message>
        <source>The clipboard holds a picture. Only a puzzle as text can be pasted.</source>
        <translation>クリップボードの内容は画像です。貼り付けられるのはテキストの問題だけです。</translation>
    </message>
    <message>
        <source>There is no text on the clipboard to paste.</source>
        <translation>クリップボードに貼り付けられるテキストがありません。</translation>
    </message>
    <message>
        <source>At most %L1 puzzles can be copied at once. Export takes any number.</source>
        <translation>一度にコピーできるのは %L1 問までです。エクスポートなら何問でも書き出せます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) copied.</source>
        <translation>
            <numerusform>%Ln 問をコピーしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionActions</name>
    <message>
        <source>Move To</source>
        <translation>位置を指定して移動</translation>
    </message>
    <message>
        <source>New number:</source>
        <translation>新しい番号：</translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation>重複する問題はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) removed.</source>
        <translation>
            <numerusform>重複する%Ln問を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle %L1 was removed.</source>
        <translation>問題%L1を削除しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) removed.</source>
        <translation>
            <numerusform>%Ln問を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message numerus="yes">
        <source>%1 With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>%1 タイトルまたはコメント %Ln 件も一緒に削除されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export the Selected Puzzles…</source>
        <translation>選択した問題をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Export All Puzzles…</source>
        <translation>すべての問題をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export Their So&amp;lutions…</source>
        <translation>選択した問題の解答をエクスポート(&amp;L)…</translation>
    </message>
    <message>
        <source>Export All So&amp;lutions…</source>
        <translation>すべての解答をエクスポート(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionModel</name>
    <message>
        <source>No.</source>
        <extracomment>Short for the number of a puzzle in its collection.</extracomment>
        <translation>番号</translation>
    </message>
    <message>
        <source>You have started this puzzle</source>
        <translation>この問題は解いている途中です</translation>
    </message>
    <message>
        <source>You have solved this puzzle</source>
        <translation>この問題はクリア済みです</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>Go to…</source>
        <translation>移動…</translation>
    </message>
    <message>
        <source>Go to the puzzle with this number</source>
        <translation>この番号の問題へ移動</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Enter a puzzle&apos;s number, from 1 to %L1.</source>
        <translation>問題の番号を1から%L1の範囲で入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2問中%L1問</translation>
    </message>
    <message>
        <source>%1% rated</source>
        <translation>%1%評価済み</translation>
    </message>
    <message>
        <source>%1% checked</source>
        <translation>%1%確認済み</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CorrectionDialog</name>
    <message>
        <source>Correct Line %1</source>
        <translation>%1行目を修正</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>修正(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Remove Line</source>
        <translation>行を削除(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>This now reads as %n puzzle(s).</source>
        <translation>
            <numerusform>%n問として読み取れます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DigitPad</name>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>戻って消去</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Document</name>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>add puzzle</source>
        <translation>問題の追加</translation>
    </message>
    <message numerus="yes">
        <source>duplicate %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問の複製</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問の削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問の移動</numerusform>
        </translation>
    </message>
    <message>
        <source>correct line</source>
        <translation>行の修正</translation>
    </message>
    <message>
        <source>remove line</source>
        <translation>行の削除</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
    <message>
        <source>Try an Example</source>
        <translation>例題を試す</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>解く様子を見る</translation>
    </message>
    <message>
        <source>Ready to solve</source>
        <translation>準備ができました</translation>
    </message>
    <message>
        <source>Type a puzzle</source>
        <translation>問題を入力</translation>
    </message>
    <message>
        <source>Press Play to see each step, or go on typing to change a clue.</source>
        <translation>「再生」を押すと各ステップを見られます。入力を続けて初期数字を変えることもできます。</translation>
    </message>
    <message>
        <source>Type the clues row by row, with Space or 0 for a blank.</source>
        <translation>初期数字を1行ずつ入力します。空きマスはスペースか0です。</translation>
    </message>
    <message>
        <source>Find My Typo</source>
        <translation>入力ミスを探す</translation>
    </message>
    <message>
        <source>Solve It Myself</source>
        <translation>自分で解く</translation>
    </message>
    <message>
        <source>Or bring one in</source>
        <translation>または読み込む</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Paste a Puzzle</source>
        <translation>問題を貼り付ける</translation>
    </message>
    <message>
        <source>You can also drop a file or text here.</source>
        <translation>ファイルやテキストをここにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>前回の問題</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから解く</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>自分の盤面に戻る</translation>
    </message>
    <message>
        <source>Only the clues are shown. Your game is kept, and comes back in Solve.</source>
        <translation>初期数字だけを表示しています。解きかけの内容は残っており、「解く」で元に戻ります。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExplanationPanel</name>
    <message>
        <source>About this technique</source>
        <translation>この解法について</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>解答を表示</translation>
    </message>
    <message>
        <source>Show One Solution</source>
        <translation>解の1つを表示</translation>
    </message>
    <message>
        <source>Choice %1 of %2 in this position</source>
        <translation>この局面の選択肢 %1/%2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1/%2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>Step %1, supposing %2</source>
        <extracomment>%2 is a list such as &quot;r1c2 = 4 and r7c4 = 3&quot;</extracomment>
        <translation>ステップ%1（仮定：%2）</translation>
    </message>
    <message>
        <source>Use All Techniques</source>
        <translation>すべての解法を使う</translation>
    </message>
    <message>
        <source>%1 · link %2 of %3</source>
        <extracomment>%1 is such as &quot;Step 7 of 50&quot;</extracomment>
        <translation>%1 · リンク %2/%3</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportFlow</name>
    <message>
        <source>An export is still running. Quit anyway?</source>
        <translation>エクスポートを実行中です。終了しますか？</translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation>終了すると、ファイルは書き込まれません。</translation>
    </message>
    <message>
        <source>%1 selection</source>
        <translation>%1 選択分</translation>
    </message>
    <message>
        <source>%1 export</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 エクスポート</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 解答</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>別のエクスポートを実行中です。</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>%1 にエクスポート中…</translation>
    </message>
    <message>
        <source>%1 is the open file. Export under another name.</source>
        <translation>%1 は現在開いているファイルです。別の名前でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Could not export to %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 にエクスポートできませんでした。%2</translation>
    </message>
    <message numerus="yes">
        <source>Export All %Ln Puzzle(s)</source>
        <translation>
            <numerusform>全 %Ln 問をエクスポート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln Selected Puzzle(s)</source>
        <translation>
            <numerusform>選択した %Ln 問をエクスポート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the Solutions of %Ln Puzzle(s)</source>
        <translation>
            <numerusform>%Ln 問の解答をエクスポート</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>%Ln 問を %1 にエクスポートしました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FileActions</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Append File</source>
        <translation>ファイルを末尾に追加</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Game</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%2への%1の入力</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1の消去</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>%1のメモ</translation>
    </message>
    <message>
        <source>fill in pencil marks</source>
        <translation>メモの一括記入</translation>
    </message>
    <message>
        <source>take over</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>start again</source>
        <translation>最初からやり直し</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameActions</name>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation>数字の代わりにメモを書きます</translation>
    </message>
    <message>
        <source>Tell More</source>
        <translation>もっと</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GamePanel</name>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Automatic pencil marks</source>
        <translation>自動メモ</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>間違いを表示</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>[placed:Every digit is right.] Well done.</source>
        <translation>[placed:すべて正解です。]お見事！</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>あと少し</translation>
    </message>
    <message>
        <source>The grid is full, but [removed:some digits clash].</source>
        <translation>盤面は埋まりましたが、[removed:重複している数字があります]。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go. Choose a cell and type its digit.</source>
        <translation>
            <numerusform>残り%nマスです。マスを選んで数字を入力してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck? A hint tells only a little at a time.</source>
        <translation>行き詰まったら、ヒントで少しずつ手がかりを見られます。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation>問題の生成</translation>
    </message>
    <message>
        <source>&amp;Symmetric pattern of clues</source>
        <translation>初期数字を対称に配置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>問題数(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>難易度(&amp;L):</translation>
    </message>
    <message>
        <source>Hardest &amp;technique:</source>
        <translation>最も難しい解法(&amp;T):</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>level</comment>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>technique</comment>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>The puzzles are added to the end of this collection. Each has exactly one solution.</source>
        <translation>問題はこの問題集の末尾に追加されます。どれも解はちょうど1つです。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateFlow</name>
    <message numerus="yes">
        <source>Generating %Ln puzzle(s)…</source>
        <translation>
            <numerusform>%Ln問を生成しています…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>generate %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問の生成</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new puzzle(s) to add.</source>
        <translation>
            <numerusform>追加できる新しい問題が%Ln問あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Hint</name>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Look at [focus:the tinted cells].</source>
        <translation>[focus:色の付いたマス]に注目してください。</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>[focus:{inHouses}]に注目してください。</translation>
    </message>
    <message>
        <source>The technique to use: [base:{name}].</source>
        <translation>使う解法は[base:{name}]です。</translation>
    </message>
    <message>
        <source>Your pencil marks in [removed:{cells}] leave out the true digit.</source>
        <translation>[removed:{cells}]のメモから、正しい数字が抜けています。</translation>
    </message>
    <message>
        <source>Your digit in [removed:{cells}] is wrong.</source>
        <translation>[removed:{cells}]に入力した数字が間違っています。</translation>
    </message>
    <message>
        <source>Your digits in [removed:{cells}] are wrong.</source>
        <translation>[removed:{cells}]に入力した数字が間違っています。</translation>
    </message>
    <message>
        <source>First, a mistake</source>
        <translation>まず間違いを直しましょう</translation>
    </message>
    <message>
        <source>Put that right, and ask again.</source>
        <translation>直してから、もう一度ヒントを見てください。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LoadNotices</name>
    <message>
        <source>Pasting…</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>貼り付け中…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. It can be saved under another name.</source>
        <translation>%1 は一部しか読み込めませんでした。別の名前でなら保存できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read, and can be corrected in the list of problems. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln行を読み取れませんでした。エラーの一覧で修正できます。%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read and had to be left out. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>%Ln行を読み取れなかったため、省きました。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>何も貼り付けられませんでした。%1</translation>
    </message>
    <message>
        <source>Could not append %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 を追加できませんでした。%2</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 は一部しか読み込めませんでした。%2</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>%1 を開けませんでした。%2</translation>
    </message>
    <message>
        <source>The pasted puzzle has replaced puzzle %L1.</source>
        <translation>貼り付けた問題で問題%L1を置き換えました。</translation>
    </message>
    <message>
        <source>Add Instead</source>
        <translation>置き換えずに追加</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Loader</name>
    <message>
        <source>append file</source>
        <translation>ファイルの追加</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>The open puzzles were edited in the meantime, so they were kept.</source>
        <translation>開いている問題がその間に編集されたため、そのまま残しました。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ManualViewer</name>
    <message>
        <source>Crosshatch Manual</source>
        <translation>Crosshatchマニュアル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::MendPanel</name>
    <message>
        <source>What is wrong</source>
        <translation>問題点</translation>
    </message>
    <message>
        <source>Apply This Repair</source>
        <translation>この修正を適用</translation>
    </message>
    <message>
        <source>Mend the entry</source>
        <translation>入力の修正</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>One repair fits</source>
        <translation>修正案は1つです</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repair(s), likeliest first</source>
        <translation>
            <numerusform>修正案%Ln件（可能性の高い順）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Mender</name>
    <message>
        <source>mend the entry</source>
        <translation>入力の修正</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ModeTabs</name>
    <message>
        <source>Enter</source>
        <extracomment>The tab of the mode in which clues are typed</extracomment>
        <translation>入力</translation>
    </message>
    <message>
        <source>Type or correct the clues (F2)</source>
        <translation>問題の数字を入力・修正します（F2）</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Watch it being solved (F5 plays)</source>
        <translation>解く様子を見ます（F5で再生）</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Solve it yourself, if it has exactly one solution (F3)</source>
        <translation>解が1つだけの問題を自分で解きます（F3）</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PagePreview</name>
    <message>
        <source>Pa&amp;ge</source>
        <translation>ページ(&amp;G)</translation>
    </message>
    <message>
        <source>of …</source>
        <translation>/ …</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>of the first %1</source>
        <translation>/ 最初の%1ページ</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PictureActions</name>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>%1 を保存できませんでした。%2</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG画像 (*.svg)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>画像の名前は .png か .svg で終わる必要があります。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlaybackActions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>List every step that applies to the position shown</source>
        <translation>表示中の局面で使えるステップをすべて表示します</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayerBar</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayingOn</name>
    <message>
        <source>Next Puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Play All the Rest</source>
        <translation>残りをすべて再生</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintActions</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き込み中…</translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>%1 を保存できませんでした。%2</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDFとして保存</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF文書 (*.pdf)</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターがページを受け付けませんでした。</translation>
    </message>
    <message>
        <source>Sending the pages to the print system…</source>
        <translation>ページを印刷システムに送っています…</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>ページを準備しています…</translation>
    </message>
    <message>
        <source>The pages were handed to the print system. Look in its queue to see whether it has accepted them.</source>
        <translation>ページを印刷システムに渡しました。受け付けられたかどうかは印刷キューで確認してください。</translation>
    </message>
    <message>
        <source>Nothing was printed: at most %L1 pages can be printed at once.</source>
        <translation>印刷していません。一度に印刷できるのは %L1 ページまでです。</translation>
    </message>
    <message>
        <source>Pages are still being prepared. Quit anyway?</source>
        <translation>ページをまだ準備中です。終了しますか？</translation>
    </message>
    <message>
        <source>They will be neither saved nor printed.</source>
        <translation>ページは保存も印刷もされません。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDFとして保存(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;From puzzle:</source>
        <translation>最初の問題(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;To puzzle:</source>
        <translation>最後の問題(&amp;T):</translation>
    </message>
    <message>
        <source>Puzzles &amp;on a page:</source>
        <translation>1ページの問題数(&amp;O):</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>用紙(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>解答(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Worked solutions</source>
        <translation>解き方(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>選択した問題の最初の %Ln 問(&amp;L)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>選択した %Ln 問(&amp;L)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>エラー</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>エラー%Ln件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProgressStore</name>
    <message>
        <source>Your progress could not be stored. %1</source>
        <translation>進行状況を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>The stored progress of a puzzle could not be read. The file was set aside in %1.</source>
        <translation>保存された進行状況を読み取れない問題がありました。ファイルは %1 に退避しました。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PuzzleTable</name>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No puzzle matches the filter.</source>
        <translation>条件に合う問題はありません。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReadyPanel</name>
    <message>
        <source>Ready to watch</source>
        <translation>解説を始められます</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>スペースキーで再生・一時停止します。左右の矢印キーで1ステップずつ動きます。</translation>
    </message>
    <message>
        <source>To change a clue, click its cell and type.</source>
        <translation>問題の数字を変えるには、マスをクリックして入力します。</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>解く様子を見る</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecentFiles</name>
    <message>
        <source>&amp;Clear List</source>
        <translation>一覧を消去(&amp;C)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecoveryOffers</name>
    <message>
        <source>The recovery data was damaged, so the latest changes are missing.</source>
        <translation>復元データが壊れていたため、直前の変更は失われています。</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept safe from a crash. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>未保存の変更をクラッシュから保護できません。%1</translation>
    </message>
    <message>
        <source>There is unsaved work from %1.</source>
        <extracomment>%1 is a date and time, and %2 the name of a file.</extracomment>
        <translation>%1 時点の未保存の作業があります。</translation>
    </message>
    <message>
        <source>There is unsaved work on %2 from %1.</source>
        <translation>%2 に、%1 時点の未保存の作業があります。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Some recovery data is damaged and cannot be used. It is kept as %1.</source>
        <translation>復元データの一部が壊れていて使えません。%1 として残してあります。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RepairList</name>
    <message>
        <source>Repairs</source>
        <translation>修正案</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SaveFlow</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>保存しないと、変更は失われます。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 を保存中…</translation>
    </message>
    <message>
        <source>Could not save %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>%1 を保存できませんでした。%2</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>The layout of %1 cannot take these changes without losing something. Choose a new name.</source>
        <translation>%1 の構成では、この変更を保存すると一部の情報が失われます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Only a part of %1 was read, and saving would lose the rest. Choose a new name.</source>
        <translation>%1 は一部しか読み込んでいないため、保存すると残りが失われます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>別のプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き(&amp;O)</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 編集済み</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes, and reloading it would lose yours.</source>
        <translation>上書きするとその変更が、再読み込みするとこちらでの変更が失われます。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Crosshatch can read files like %1, but cannot write them. Choose a new name.</source>
        <translation>Crosshatch は %1 のようなファイルを読めますが、書き込めません。別の名前を選んでください。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShiftActions</name>
    <message>
        <source>insert a cell at %1</source>
        <translation>%1へのマスの挿入</translation>
    </message>
    <message>
        <source>Inserting a cell would push the %1 in %2 off the grid.</source>
        <translation>マスを挿入すると、%2の%1が盤面の外に出ます。</translation>
    </message>
    <message>
        <source>Insert Anyway</source>
        <translation>そのまま挿入</translation>
    </message>
    <message>
        <source>delete the cell at %1</source>
        <translation>%1のマスの削除</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面での操作</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>数字を入力</translation>
    </message>
    <message>
        <source>Leave a blank</source>
        <translation>空きマスにする</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>戻って消去</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>マスを消去</translation>
    </message>
    <message>
        <source>Go to the next row</source>
        <translation>次の行へ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Pencil mark, when solving it yourself</source>
        <translation>メモ（自分で解くとき）</translation>
    </message>
    <message>
        <source>Pause or go on, while watching</source>
        <translation>一時停止・再開（解説の再生中）</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>盤面から出る</translation>
    </message>
    <message>
        <source>Previous or next step or link, while watching</source>
        <translation>解説中に前後のステップやリンクへ移動</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SolutionPager</name>
    <message>
        <source>Previous solution</source>
        <translation>前の解</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>次の解</translation>
    </message>
    <message>
        <source>See the solutions</source>
        <translation>解を見る</translation>
    </message>
    <message>
        <source>Solution %L1 of %L2</source>
        <translation>解 %L1 / %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SpeedBox</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepList</name>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>No steps to show.</source>
        <translation>表示するステップはありません。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepListModel</name>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepText</name>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>前提</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>Options</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueChooser</name>
    <message>
        <source>Choose Techniques</source>
        <translation>解法を選択</translation>
    </message>
    <message>
        <source>&amp;Use these techniques, easiest first:</source>
        <translation>使う解法（やさしい順）(&amp;U):</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>なし(&amp;N)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueGuide</name>
    <message>
        <source>Techniques</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>もう一度再生(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>前のステップ(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>次のステップ(&amp;F)</translation>
    </message>
    <message>
        <source>r4c2 is row 4, column 2. In a chain, a filled circle is true and a square false; a solid arrow leads to what must be true, and a dashed one to what cannot be. Point at a sentence to see it on the board.</source>
        <translation>r4c2は4行2列のマスです。チェーンでは、塗りつぶした丸は真、四角は偽を表します。実線の矢印は必ず真になるものへ、破線の矢印は真になれないものへ向かいます。文にポインターを合わせると、盤面で強調されます。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TopBar</name>
    <message>
        <source>Puzzle %L1 of %L2</source>
        <translation>問題 %L1 / %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::UnfinishedGames</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>残り%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, puzzle %2 · %3</source>
        <extracomment>%1 is the name of a file, %2 a number, and %3 a phrase such as &quot;12 cells to go&quot;</extracomment>
        <translation>%1、問題%2 · %3</translation>
    </message>
    <message>
        <source>No Unfinished Games</source>
        <translation>解きかけの問題はありません</translation>
    </message>
    <message>
        <source>continue a game</source>
        <translation>続きから解く</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>Level, rating on the SE scale, and hardest technique</source>
        <translation>難易度、SE基準の評価値、最も難しい解法</translation>
    </message>
</context>
</TS>
