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
        <source>&amp;Next Puzzle</source>
        <translation>次の問題(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>前の問題(&amp;P)</translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation>例題を追加(&amp;X)</translation>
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
        <source>&amp;Watch the Steps</source>
        <translation>解説を見る(&amp;W)</translation>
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
        <source>Solve It &amp;Myself</source>
        <translation>自分で解く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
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
        <source>&amp;About Crosshatch</source>
        <translation>Crosshatchについて(&amp;A)</translation>
    </message>
    <message>
        <source>Places for &amp;%1</source>
        <translation>&amp;%1 の入る場所</translation>
    </message>
    <message>
        <source>Chec&amp;k Against the Picture</source>
        <translation>画像と照合(&amp;K)</translation>
    </message>
    <message>
        <source>Show &amp;Why</source>
        <translation>理由を見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Remove My Wrong Digits</source>
        <translation>間違った数字を消す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Colour Cells</source>
        <translation>マスに色を付ける(&amp;C)</translation>
    </message>
    <message>
        <source>Colour Pencil Mar&amp;ks</source>
        <translation>メモに色を付ける(&amp;K)</translation>
    </message>
    <message>
        <source>Clear All Colo&amp;urs</source>
        <translation>色をすべて消す(&amp;U)</translation>
    </message>
    <message>
        <source>Filter the &amp;Grid</source>
        <translation>フィルター(&amp;G)</translation>
    </message>
    <message>
        <source>Cells With &amp;Two Candidates</source>
        <translation>候補が2つのマス(&amp;T)</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>プレゼンテーション(&amp;N)</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>文字を大きく(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>文字を小さく(&amp;M)</translation>
    </message>
    <message>
        <source>Keep the Sorted &amp;Order</source>
        <translation>並べ替えた順序を保持(&amp;O)</translation>
    </message>
    <message>
        <source>Hold Each Step at Its &amp;Question</source>
        <translation>各ステップを問いかけで止める(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Forget the Steps That I Chose</source>
        <translation>選んだステップを取り消す(&amp;F)</translation>
    </message>
    <message>
        <source>New Pu&amp;zzle</source>
        <translation>新しい問題(&amp;Z)</translation>
    </message>
    <message>
        <source>New &amp;Game</source>
        <translation>新しいゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Gentle, for beginners</source>
        <translation>入門（はじめての人向け）</translation>
    </message>
    <message>
        <source>&amp;New File</source>
        <translation>新しいファイル(&amp;N)</translation>
    </message>
    <message>
        <source>Find My T&amp;ypo</source>
        <translation>入力ミスを探す(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Find a Command</source>
        <translation>コマンドを検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Learn to Solve</source>
        <translation>解き方を学ぶ(&amp;L)</translation>
    </message>
    <message>
        <source>Puzzle list</source>
        <translation>問題一覧</translation>
    </message>
    <message>
        <source>&amp;Find or Filter</source>
        <translation>検索・絞り込み(&amp;F)</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Next Whole Step</source>
        <translation>ステップ単位で進む</translation>
    </message>
    <message>
        <source>Previous Whole Step</source>
        <translation>ステップ単位で戻る</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>解答を表示</translation>
    </message>
    <message>
        <source>All Steps Here</source>
        <translation>この盤面の全ステップ</translation>
    </message>
    <message>
        <source>Watch On From This Step</source>
        <translation>このステップから続ける</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;Play On Through the Collection</source>
        <translation>問題集を続けて再生(&amp;P)</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>自分で解く</translation>
    </message>
    <message>
        <source>Take Over From Here</source>
        <translation>ここから自分で</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>自分の盤面に戻る</translation>
    </message>
    <message>
        <source>Mark Mistakes</source>
        <translation>間違いを表示</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Fill In All Pencil Marks</source>
        <translation>メモをすべて記入</translation>
    </message>
    <message>
        <source>Enter the Lone Mark</source>
        <translation>1つだけのメモを確定</translation>
    </message>
    <message>
        <source>Type In My Digits</source>
        <translation>自分の数字を続けて入力</translation>
    </message>
    <message>
        <source>More Tools</source>
        <translation>その他のツール</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>タイトル(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Generate Puzzles…</source>
        <translation>問題を生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to the Key Step</source>
        <translation>決め手のステップへ</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>詳しく説明</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>自分で答える</translation>
    </message>
    <message>
        <source>E&amp;xplain Every Step</source>
        <translation>すべてのステップを詳しく説明(&amp;X)</translation>
    </message>
    <message>
        <source>Notat&amp;ion in Place of Sentences</source>
        <translation>文章の代わりに記法で表示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Sort by What They Lead To</source>
        <translation>効果の大きい順に並べる(&amp;S)</translation>
    </message>
    <message>
        <source>Do All the &amp;Basics First</source>
        <translation>先に基本解法をすべて使う(&amp;B)</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translation>すべて表示(&amp;E)</translation>
    </message>
    <message>
        <source>How Do I Get This Cell?</source>
        <translation>このマスはどう決まる？</translation>
    </message>
    <message>
        <source>Why Not This Digit?</source>
        <translation>この数字はなぜ入らない？</translation>
    </message>
    <message>
        <source>Back to the Steps</source>
        <translation>ステップに戻る</translation>
    </message>
    <message>
        <source>Check My Reasoning…</source>
        <translation>自分の推論を確認…</translation>
    </message>
    <message>
        <source>Ea&amp;siest steps</source>
        <translation>最も易しい手順(&amp;S)</translation>
    </message>
    <message>
        <source>Fe&amp;west steps</source>
        <translation>最短の手順(&amp;W)</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>約%1分</translation>
    </message>
    <message>
        <source>Detai&amp;ls</source>
        <translation>詳細(&amp;D)</translation>
    </message>
    <message>
        <source>Show Sudoku E&amp;xplainer Ratings</source>
        <translation>Sudoku Explainerの評価値を表示(&amp;X)</translation>
    </message>
    <message>
        <source>Replay My Game</source>
        <translation>自分のプレイを再生</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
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
        <source>Solution %1</source>
        <translation>解答%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>問題%1</translation>
    </message>
    <message>
        <source>%1, step by step</source>
        <extracomment>%1 is such as &quot;Puzzle 3&quot;, or a title.</extracomment>
        <translation>%1 の解き方</translation>
    </message>
    <message>
        <source>Name: {long}   Date: {short}</source>
        <translation>名前: {long}   日付: {short}</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>one of several</source>
        <translation>複数の解の1つ</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>複数の解</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <extracomment>%1 is the puzzle&apos;s number, and %2 its title.</extracomment>
        <translation>解答 %1: %2</translation>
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
        <translation>ケース{number}（全{count}通り）：{placements}と仮定します。</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>よって、このケースはありえません。</translation>
    </message>
    <message>
        <source>That rules out [removed:the same] again.</source>
        <translation>やはり[removed:同じ候補]が除外されます。</translation>
    </message>
    <message>
        <source>One way would be {placements}.</source>
        <translation>1つの入れ方は{placements}です。</translation>
    </message>
    <message>
        <source>The other would be {placements}. Every row, column and box has the same digits as before.</source>
        <translation>もう1つは{placements}です。どの行、列、ブロックも、入る数字は先ほどと同じです。</translation>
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
        <source>That leaves [base:{cells} with only {digit}].</source>
        <extracomment>{cells} is one cell</extracomment>
        <translation>これで、[base:{cells}に残るのは{digit}だけ]です。</translation>
    </message>
    <message>
        <source>Then [cover:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, which has just been given another digit</extracomment>
        <translation>そのため、[cover:{cells}に{digit}は入りません]。</translation>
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
        <translation>ケース{number}（全{count}通り）：[base:{cell}が{digit}]だと仮定します。</translation>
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
    <message>
        <source>We are back at the start, so the chain is a loop. If we supposed wrongly, it runs backwards: what was true is false, and what was false is true. What follows holds both ways.</source>
        <translation>出発点に戻ったので、このチェーンはループです。仮定が誤りなら逆向きにたどることになり、真と偽がすべて入れ替わります。どちらの場合も次のことが言えます。</translation>
    </message>
    <message>
        <source>{inHouse}, {digit} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>{inHouse}で{digit}が入るのは[base:{cells}]です。順に試してみましょう。</translation>
    </message>
    <message>
        <source>That contradicts what we had for {digit} in {cells}.</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>これは、{cells}の{digit}について先に述べたことと矛盾します。</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>one cell</comment>
        <translation>すると、{inHouse}の[base:{digit}は{cells}に入ります]。</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>several cells</comment>
        <translation>すると、{inHouse}で[base:{digit}が入る場所は{cells}だけ]になります。</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], which leaves [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter, and {cells} its one cell</extracomment>
        <translation>{set}には[cover:{lost}]がないので、[base:{cells}は{digit}]になります。</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], so it needs all its other digits, including [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>{set}には[cover:{lost}]がないので残りの数字がすべて必要になり、[base:{cells}に{digit}]が入ります。</translation>
    </message>
    <message>
        <source>{inHouse}, that rules out [cover:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>これにより、同じ{inHouse}にある[cover:{cells}の{digit}]は除外されます。</translation>
    </message>
    <message>
        <source>The same goes for [base:{digit} in {cells}], another digit of that set.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>同じ組の別の数字である[base:{cells}の{digit}]についても、同じことが言えます。</translation>
    </message>
    <message>
        <source>The same goes for {digit}, which both sets also have: [base:it is in {cells}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>両方の組にある{digit}についても同じことが言え、[base:{cells}に入ります]。</translation>
    </message>
    <message>
        <source>So we supposed wrongly, and [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>よって仮定は誤りで、[base:{digit}は{cells}に入ります]。</translation>
    </message>
    <message>
        <source>That closes a loop, so what follows holds both ways round.</source>
        <translation>これでループが閉じるので、以下はどちら向きでも成り立ちます。</translation>
    </message>
    <message>
        <source>Each case that is possible rules out [removed:{candidates}].</source>
        <translation>ありうるどのケースでも、[removed:{candidates}]が除外されます。</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>よって、このケースはありえません。</translation>
    </message>
    <message>
        <source>So [base:{cells} is {digit}], or else [base:{lastCells} is {lastDigit}].</source>
        <translation>つまり、[base:{cells}が{digit}]か、さもなければ[base:{lastCells}が{lastDigit}]です。</translation>
    </message>
    <message>
        <source>Thus {cell} is [base:{own}], or sees the [base:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>したがって{cell}は、[base:{own}]になるか、そこから[base:{cells}の{digit}]が見えます。</translation>
    </message>
</context>
<context>
    <name>ChapterText</name>
    <message>
        <source>, </source>
        <extracomment>Between the techniques of a chapter</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Singles to open</source>
        <translation>序盤のシングル</translation>
    </message>
    <message>
        <source>Singles all the way</source>
        <translation>最後までシングルのみ</translation>
    </message>
    <message>
        <source>Singles to the end</source>
        <translation>終盤のシングル</translation>
    </message>
    <message numerus="yes">
        <source>then %n single(s)</source>
        <translation>
            <numerusform>続いてシングル%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>Ends a list of techniques, after &quot;and&quot;</extracomment>
        <translation>その他</translation>
    </message>
    <message numerus="yes">
        <source>[placed:Singles were enough] for the %n open cell(s).</source>
        <translation>
            <numerusform>%n個の空きマスは[placed:シングルだけで埋まりました]。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidate(s)].</source>
        <translation>
            <numerusform>決め手は[extra:ステップ{number}の{technique}]で、[removed:%n個の候補]を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:{candidates}].</source>
        <translation>決め手は[extra:ステップ{number}の{technique}]で、[removed:{candidates}]を除外しました。</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>決め手</translation>
    </message>
    <message>
        <source>The {digit} {inHouse}</source>
        <extracomment>A step in a list, such as &quot;The 6 in row 2&quot;</extracomment>
        <translation>{inHouse}の{digit}</translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a digit had just one place in a row, column or box.</source>
        <translation>
            <numerusform>行、列、ブロックの中で数字の入る場所が1つだけだったのが%n回です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a cell had just one digit left.</source>
        <translation>
            <numerusform>マスに入る数字が1つだけだったのが%n回です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s).</source>
        <extracomment>{techniques} is a list of names</extracomment>
        <translation>
            <numerusform>最初の%n個の数字はシングルで決まりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>First the way was cleared by {techniques}.</source>
        <translation>まず{techniques}で道を開きました。</translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s), and then the way was cleared by {techniques}.</source>
        <translation>
            <numerusform>最初の%n個の数字はシングルで決まり、そのあと{techniques}で道を開きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then [placed:%n single(s) filled the grid], beginning with {first}.</source>
        <extracomment>{first} is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>
            <numerusform>そのあとは{first}から始まる[placed:%n個のシングルで盤面が埋まりました]。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest took singles and [placed:%n other step(s)], of which the hardest was {technique}.</source>
        <translation>
            <numerusform>残りはシングルと[placed:ほかの%nステップ]で解け、そのうち最も難しいのは{technique}でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Why not %1 in %2?</source>
        <extracomment>%1 is a digit, and %2 such as &quot;row 4, column 2&quot;</extracomment>
        <translation>%2はなぜ%1ではない？</translation>
    </message>
    <message>
        <source>How do I get %1?</source>
        <extracomment>%1 is such as &quot;row 4, column 2&quot;</extracomment>
        <translation>%1はどう決まる？</translation>
    </message>
    <message>
        <source>singles finish</source>
        <extracomment>After a step, singles finish the puzzle. Keep it short.</extracomment>
        <translation>シングルで完成</translation>
    </message>
    <message>
        <source>basics finish</source>
        <extracomment>After a step, singles, intersections and subsets finish the puzzle. Keep it short.</extracomment>
        <translation>基本解法で完成</translation>
    </message>
    <message numerus="yes">
        <source>+%n digit(s)</source>
        <translation>
            <numerusform>+%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>No such step</source>
        <translation>該当するステップなし</translation>
    </message>
    <message>
        <source>No step here changes that cell or digit.</source>
        <translation>この盤面には、そのマスや数字を変えるステップがありません。</translation>
    </message>
    <message>
        <source>Nothing left to choose</source>
        <translation>選べるステップはもうありません</translation>
    </message>
    <message>
        <source>The steps so far have filled the grid.</source>
        <translation>ここまでのステップで盤面が埋まりました。</translation>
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
    <name>CheckTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>%2への%1の入力</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>%1の消去</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>%1の切り替え</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>%1のメモ</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>Blue Circle</source>
        <translation>青い丸</translation>
    </message>
    <message>
        <source>Orange Square</source>
        <translation>オレンジの四角</translation>
    </message>
    <message>
        <source>Green Diamond</source>
        <translation>緑のひし形</translation>
    </message>
    <message>
        <source>Purple Triangle</source>
        <translation>紫の三角</translation>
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
    <message>
        <source>It may be an input that holds nothing but clues and their layout.</source>
        <translation>初期数字とその配置だけを含む入力ファイルも指定できます。</translation>
    </message>
    <message>
        <source>It must not be an input.</source>
        <translation>入力ファイルは指定できません。</translation>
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
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation>書き出す形式：sdm（既定）、sdk、ss のいずれか。</translation>
    </message>
    <message>
        <source>Leave out each puzzle that is an earlier one relabelled, transposed, or with its bands, stacks, rows or columns permuted.</source>
        <translation>数字の付け替え、転置、バンド・スタック・行・列の入れ替えで前の問題と同じになる問題を省きます。</translation>
    </message>
    <message>
        <source>The candidates are part of this puzzle, and its clues alone would be another one.</source>
        <translation>候補はこの問題の一部であり、初期数字だけでは別の問題になります。</translation>
    </message>
    <message>
        <source>Without --json only the clues are written, so a puzzle that needs its candidates, such as a Sukaku, is reported and left out. The format of the input is found from its content.</source>
        <translation>--json を付けない場合、書き出すのは初期数字だけです。Sukaku のように候補が必要な問題は、報告したうえで除外します。入力の形式は内容から判別します。</translation>
    </message>
    <message>
        <source>Write one JSON object a line, with each puzzle&apos;s clues, entries, pencil marks, title and doubtful cells.</source>
        <translation>各問題の初期数字、入力、メモ、タイトル、不確かなマスを、1行に1つの JSON オブジェクトとして書き出します。</translation>
    </message>
    <message>
        <source>--json and --to cannot be used together.</source>
        <translation>--json と --to は同時に使えません。</translation>
    </message>
</context>
<context>
    <name>DrillSentences</name>
    <message>
        <source>Find the pattern, and [base:mark the cells of one set]. Press Next Set before each further set.</source>
        <translation>パターンを見つけて、[base:1つの組のマスに印を付けます]。次の組に移る前に「次の組」を押してください。</translation>
    </message>
    <message>
        <source>[base:Draw each case]: mark the candidate that it supposes, then one that this makes false, then one that must be true, and so on. Press Next Case before each further case.</source>
        <translation>[base:場合ごとに描きます]。仮定する候補、それで偽になる候補、真になる候補、の順に印を付けます。次の場合に移る前に「次の場合」を押してください。</translation>
    </message>
    <message>
        <source>Here is one.</source>
        <translation>一例を示します。</translation>
    </message>
    <message>
        <source>[placed:The pattern is right.]</source>
        <translation>[placed:パターンは正解です。]</translation>
    </message>
    <message>
        <source>Now [removed:strike out every candidate] that it removes.</source>
        <translation>次に、[removed:除外できる候補をすべて消します]。</translation>
    </message>
    <message>
        <source>Look at the candidates for [focus:{digits}].</source>
        <translation>候補の[focus:{digits}]に注目します。</translation>
    </message>
    <message>
        <source>Look at [focus:{cells}].</source>
        <translation>[focus:{cells}]に注目します。</translation>
    </message>
    <message>
        <source>Start with [focus:{digits} in {cells}].</source>
        <translation>[focus:{cells}の{digits}]から始めます。</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>[focus:{inHouses}]に注目してください。</translation>
    </message>
    <message>
        <source>Where can {digits} go [focus:{inHouses}]?</source>
        <translation>[focus:{inHouses}]で{digits}はどこに入るでしょうか？</translation>
    </message>
    <message>
        <source>Find a row, column or box with one empty cell. Choose that cell, and type its digit.</source>
        <translation>空きマスが1つだけの行、列、ブロックを探します。そのマスを選んで数字を入力してください。</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a box. Choose that cell, and type the digit.</source>
        <translation>ブロックの中で入る場所が1つしかない数字を探します。そのマスを選んで数字を入力してください。</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a row or column. Choose that cell, and type the digit.</source>
        <translation>行か列の中で入る場所が1つしかない数字を探します。そのマスを選んで数字を入力してください。</translation>
    </message>
    <message>
        <source>Find a cell that can take only one digit. Choose it, and type the digit.</source>
        <translation>入る数字が1つしかないマスを探します。そのマスを選んで数字を入力してください。</translation>
    </message>
    <message>
        <source>[base:Mark the candidate] without which every cell would have two.</source>
        <translation>それがなければ全マスの候補が2つになる、という[base:候補に印を付けます]。</translation>
    </message>
    <message>
        <source>[base:Mark linked places of one digit], enough to remove something. They get their colours when you check.</source>
        <translation>何かを除外できるまで、[base:1つの数字のつながった場所に印を付けます]。色は答え合わせのときに付きます。</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digits] in each of its cells.</source>
        <translation>パターンを見つけて、各マスで[base:その数字すべてに印を付けます]。</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digit] in each of its cells.</source>
        <translation>パターンを見つけて、各マスで[base:その数字に印を付けます]。</translation>
    </message>
    <message>
        <source>[base:Mark the two like cells], and the places of the digit that links them.</source>
        <translation>[base:候補が同じ2マス]と、それらをつなぐ数字の場所に印を付けます。</translation>
    </message>
    <message>
        <source>Find the rectangle, and [base:mark its four corners].</source>
        <translation>長方形を見つけて、[base:四隅に印を付けます]。</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its cells].</source>
        <translation>パターンを見つけて、[base:そのマスに印を付けます]。</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: in each cell, mark first the candidate that would be false, and then the one that would be true.</source>
        <translation>[base:チェーンを描きます]。各マスで、まず偽になる候補、次に真になる候補に印を付けます。</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: mark its candidates in order, from the one that you suppose false. Strong and weak links take turns.</source>
        <translation>[base:チェーンを描きます]。偽と仮定する候補から順に印を付けます。強リンクと弱リンクが交互に続きます。</translation>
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
    <name>ExocetSentences</name>
    <message>
        <source>As step {step} showed, the targets [extra:{targets}] repeat the two digits of the base, [base:{base}].</source>
        <translation>ステップ {step} で示したとおり、ターゲット[extra:{targets}]にはベース[base:{base}]と同じ2つの数字が入ります。</translation>
    </message>
    <message>
        <source>The base, [base:{base}], holds two of [base:{digits}].</source>
        <translation>ベース[base:{base}]には[base:{digits}]のうち2つが入ります。</translation>
    </message>
    <message>
        <source>Double Exocet</source>
        <translation>ダブルエグゾセ</translation>
    </message>
    <message>
        <source>no {digit}</source>
        <extracomment>An item of a list that follows &quot;they can take&quot;</extracomment>
        <translation>{digit}はどこにもなし</translation>
    </message>
    <message>
        <source>{digit} only {inHouses}</source>
        <translation>{digit}は{inHouses}だけ</translation>
    </message>
    <message>
        <source>The targets, [extra:{targets}], lie in the two boxes in line with it. Their companions, [witness:{companions}], can hold none of those digits.</source>
        <translation>ターゲット[extra:{targets}]は、ベースと並ぶ2つのブロックにあります。その相方[witness:{companions}]には、これらの数字は入りません。</translation>
    </message>
    <message>
        <source>Each digit is needed three times on the cross lines, [base:{lines}].</source>
        <translation>交差線の[base:{lines}]には、どの数字も3回必要です。</translation>
    </message>
    <message>
        <source>Beyond these three boxes, they can take [cover:{covers}]. That is twice at most.</source>
        <translation>この3ブロックの外で入るのは、[cover:{covers}]です。多くても2回です。</translation>
    </message>
    <message>
        <source>The base has no {digit} left, so neither target can be {digit}.</source>
        <translation>ベースに{digit}は残っていないので、どちらのターゲットも{digit}ではありません。</translation>
    </message>
    <message>
        <source>A target can hold no digit that the base lacks.</source>
        <translation>ベースにない数字はターゲットに入りません。</translation>
    </message>
    <message>
        <source>Neither target can be {digit}, so it is not in the base.</source>
        <translation>どちらのターゲットにも{digit}は入らないので、ベースにも入りません。</translation>
    </message>
    <message>
        <source>If {digit} were in the base, the cross lines would need it in both targets, which must differ.</source>
        <translation>{digit}がベースにあると両方のターゲットに必要になりますが、2つは異なるはずです。</translation>
    </message>
    <message>
        <source>If {cell} were {digit}, the other two cross lines would both need their {digit} [cover:{inHouses}].</source>
        <translation>{cell}が{digit}なら、ほかの2本の交差線はどちらも[cover:{inHouses}]{digit}を置くことになります。</translation>
    </message>
    <message>
        <source>{cell} is {digit}, so {pair} must be {digit} too, and only one of them can.</source>
        <extracomment>{pair} is two cells joined by &quot;or&quot;</extracomment>
        <translation>{cell}は{digit}なので{pair}も{digit}ですが、入るのは片方だけです。</translation>
    </message>
    <message>
        <source>{cell} is {digit}. So {digit} is in a base cell, in a target, and on the cross lines [cover:{inHouses}].</source>
        <translation>{cell}は{digit}です。よって{digit}はベース、ターゲット、そして[cover:{inHouses}]ある交差線上のマスに入ります。</translation>
    </message>
    <message>
        <source>Neither of them can be {digit}.</source>
        <translation>どちらにも{digit}は入りません。</translation>
    </message>
    <message>
        <source>Just one of them can take a base digit, so that one equals {target}.</source>
        <translation>ベースの数字が入るのは片方だけなので、そのマスは{target}と同じ数字です。</translation>
    </message>
    <message>
        <source>So a digit of the base needs a third place on them, inside these boxes. The base sees all those cells but the companions and the targets. So the two targets repeat the two digits of the base, whatever else is supposed.</source>
        <translation>ベースの数字には、このブロック内の交差線上に3つ目の場所が必要です。ベースは相方とターゲット以外のそのマスをすべて見ています。よって、ほかに何を仮定しても、2つのターゲットにはベースと同じ2つの数字が入ります。</translation>
    </message>
    <message>
        <source>For the same reasons [extra:{otherTargets}], with the companions [witness:{otherCompanions}], repeat a second base, [base:{otherBase}].</source>
        <translation>同じ理由で、[witness:{otherCompanions}]を相方とする[extra:{otherTargets}]には、2つ目のベース[base:{otherBase}]と同じ数字が入ります。</translation>
    </message>
    <message>
        <source>A digit of both bases would be in a target of each too, and so four times in three boxes, or twice in one line. So the two bases hold all four digits. Each is in a base cell, in a target, and on the cross lines in both of [cover:the houses named for it].</source>
        <translation>両方のベースにある数字はそれぞれのターゲットにも入り、3ブロックに4回、または1本の線に2回現れてしまいます。よって2つのベースには4つの数字がすべて入ります。どの数字もベース、ターゲット、そして[cover:挙げた2つの並び]の交差線上に入ります。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>A target&apos;s digit must come again in its mirror cells, in the other target&apos;s box. That leaves {firstDigits} for [extra:{first}], and {lastDigits} for [extra:{last}]. No such pair is also in the base if {cell} is {digit}.</source>
        <extracomment>{firstDigits} and {lastDigits} are digits joined by &quot;or&quot;</extracomment>
        <translation>ターゲットの数字は、もう一方のブロックにあるミラーにも入ります。残るのは[extra:{first}]が{firstDigits}、[extra:{last}]が{lastDigits}です。{cell}が{digit}だと、どの組もベースに入りません。</translation>
    </message>
    <message>
        <source>The digit of [extra:{target}] is needed in the other target&apos;s box too, but not on its own line or the base&apos;s, nor in a target or companion. That leaves its mirror cells, {mirror}.</source>
        <extracomment>{mirror} is two cells joined by &quot;or&quot;</extracomment>
        <translation>[extra:{target}]の数字はもう一方のターゲットのブロックにも必要ですが、自分やベースの線、ターゲット、相方には入りません。残るのはミラーの{mirror}です。</translation>
    </message>
</context>
<context>
    <name>ExoticSentences</name>
    <message>
        <source>[base:The first {count} houses] share no place, so each needs its own {digit}. Between them they supply every {digit} in [cover:the other {count}].</source>
        <extracomment>{count} is 2 or more. The houses are rows, columns and boxes.</extracomment>
        <translation>[base:最初の{count}つの並び]は場所を共有しないので、それぞれに{digit}が必要です。それで[cover:残りの{count}つ]の{digit}はすべて決まります。</translation>
    </message>
    <message>
        <source>A {digit} that lies in two of [cover:those] would leave too few for the rest.</source>
        <translation>[cover:そのうち]2つに重なる{digit}があると、残りが足りなくなります。</translation>
    </message>
    <message>
        <source>If the stem is [base:{digit}], it takes {digit} from {set}, which must then hold {common}.</source>
        <extracomment>{set} is the letter of a set</extracomment>
        <translation>茎が[base:{digit}]なら{set}から{digit}がなくなり、そこに{common}が入ります。</translation>
    </message>
    <message>
        <source>The stem, [base:{cell}], can only be [base:{digits}].</source>
        <translation>茎[base:{cell}]に入るのは[base:{digits}]だけです。</translation>
    </message>
    <message>
        <source>So one of the sets holds {digit}, and a cell that sees every {digit} in them cannot.</source>
        <translation>よってどれかの集合に{digit}が入り、そのすべての{digit}を見るマスには入りません。</translation>
    </message>
    <message>
        <source>Outside the box where the lines cross, only in the wings, [extra:{wings}]. A digit that is in neither wing must serve both lines from inside that box, and so is in [extra:{crossing}].</source>
        <translation>線が交わるブロックの外では、翼の[extra:{wings}]だけです。どちらの翼にもない数字はブロック内で両方の線を満たすので、[extra:{crossing}]に入ります。</translation>
    </message>
    <message>
        <source>In the same way, [base:{digits}] must each be in a wing or in [extra:{crossing}].</source>
        <translation>同じように、[base:{digits}]もそれぞれ翼か[extra:{crossing}]に入ります。</translation>
    </message>
    <message>
        <source>So {count} digits fill these {count} cells, once each, and leave no room for others.</source>
        <extracomment>{count} is 3 or 4</extracomment>
        <translation>よって{count}つの数字がこの{count}マスに1回ずつ入り、ほかの数字の余地はありません。</translation>
    </message>
    <message>
        <source>Each still needs a place on one of its lines inside the box, so it is nowhere else in that box.</source>
        <translation>どの数字もブロック内の線上に場所が必要なので、そのブロックのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inLines}]?</source>
        <translation>[base:{inLines}]{digits}が入る場所はどこでしょう？</translation>
    </message>
    <message>
        <source>A candidate that is counted twice would use up two of them.</source>
        <translation>2回数えた候補は、そのうち2個を使ってしまいます。</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] where {rows} cross {columns}.</source>
        <translation>{rows}が{columns}と交わる[base:{count}個の空きマス]を見てください。</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] that share both a box and a line with one of [witness:{pivots}].</source>
        <translation>[witness:{pivots}]のどれかとブロックも線も共有する[base:{count}個の空きマス]を見てください。</translation>
    </message>
    <message>
        <source>As step {step} showed, [base:{digits}] cannot fill [base:these twelve cells].</source>
        <translation>ステップ {step} で示したとおり、[base:{digits}]では[base:この12マス]を埋められません。</translation>
    </message>
    <message>
        <source>Could [base:{digits}] fill [base:{cells}]?</source>
        <translation>[base:{digits}]で[base:{cells}]を埋められるでしょうか？</translation>
    </message>
    <message>
        <source>In each of the four boxes, three of these cells form a diagonal, which may wrap around. That of [cover:{contrary}] slopes against the other three.</source>
        <translation>4つのブロックそれぞれで、3マスが（端で折り返す）斜めに並びます。[cover:{contrary}]の斜めだけが、ほかの3つと逆向きです。</translation>
    </message>
    <message>
        <source>One of their other candidates, the guardians, must be true. There is only [extra:{candidates}].</source>
        <extracomment>{candidates} is one candidate or more, such as &quot;4 in r1c2&quot;</extracomment>
        <translation>ほかの候補（ガーディアン）のどれかが正しいはずです。あるのは[extra:{candidates}]だけです。</translation>
    </message>
    <message>
        <source>That accounts for all their candidates, and makes just {count} digits for {count} cells. So each is needed there, and can be nowhere else in the house that was named for it.</source>
        <extracomment>{count} is 12 or more</extracomment>
        <translation>これで候補はすべてで、{count}マスに対して数字はちょうど{count}個です。どれもここで必要なので、挙げた並びのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>So {cell} can be none of the three digits.</source>
        <translation>よって{cell}には、その3つの数字のどれも入りません。</translation>
    </message>
    <message>
        <source>That is impossible, whatever else is supposed.</source>
        <translation>ほかに何を仮定しても、それは不可能です。</translation>
    </message>
    <message>
        <source>No guardian, that is no other candidate, is left in the other eleven.</source>
        <translation>残りの11マスには、ガーディアン（ほかの候補）が残っていません。</translation>
    </message>
    <message>
        <source>If {digit} is in a fin, no cell that sees every fin can be {digit}. Otherwise leave the fins aside.</source>
        <translation>{digit}がヒレにあれば、すべてのヒレを見るマスは{digit}ではありません。なければヒレは無視できます。</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in {places}.</source>
        <extracomment>{places} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{house}]の{digit}は{places}に入ります。</translation>
    </message>
    <message>
        <source>[cover:{house}] covers {cells}.</source>
        <translation>[cover:{house}]は{cells}を覆います。</translation>
    </message>
    <message>
        <source>Nothing covers [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>[extra:{cells}]はどれにも覆われません。</translation>
    </message>
    <message>
        <source>Two of the first houses share [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>[extra:{cells}]は、最初の並びのうち2つに重なります。</translation>
    </message>
    <message>
        <source>Such a place is a fin.</source>
        <translation>このような場所をヒレと呼びます。</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once.</source>
        <translation>{inHouse}では{digits}を1回使えます。</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once each.</source>
        <translation>{inHouse}では{digits}を1回ずつ使えます。</translation>
    </message>
    <message>
        <source>Along a diagonal, and round to its start, the three digits count up in one direction, which an arrow shows. In boxes that share rows, both arrows point down or both up, or else a row would have a digit twice. In boxes that share columns, both point left or both right.</source>
        <translation>斜めに沿って一周すると、3つの数字は一方の向きに昇順で巡ります。その向きを矢印で示します。行を共有するブロックでは、矢印は両方とも下向きか両方とも上向きです。そうでないと、どこかの行で数字が重複します。列を共有するブロックでは、両方とも左向きか両方とも右向きです。</translation>
    </message>
    <message>
        <source>So the [base:three like diagonals] all point the same way.</source>
        <translation>よって、[base:同じ傾きの3本]はすべて同じ向きになります。</translation>
    </message>
    <message>
        <source>[cover:The fourth] would have to point that way too, both down the rows and across the columns. With its slope it can do [removed:only one or the other].</source>
        <translation>[cover:4本目]も、上下と左右の両方で同じ向きでなければなりません。しかし傾きが逆なので、[removed:どちらか一方しか満たせません]。</translation>
    </message>
    <message>
        <source>No guardian is left in the other eleven.</source>
        <translation>残りの11マスには、ガーディアンが残っていません。</translation>
    </message>
    <message>
        <source>A guardian must be true, and there is only [extra:{candidates}].</source>
        <translation>ガーディアンのどれかが正しいはずで、あるのは[extra:{candidates}]だけです。</translation>
    </message>
</context>
<context>
    <name>FaultSentences</name>
    <message>
        <source>Nothing is marked yet.</source>
        <translation>まだ印がありません。</translation>
    </message>
    <message>
        <source>{cells} is already filled.</source>
        <translation>{cells}はすでに埋まっています。</translation>
    </message>
    <message>
        <source>{cells} has no candidate {digits}.</source>
        <translation>{cells}に候補{digits}はありません。</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} cells.</source>
        <translation>このパターンのマスはちょうど{wanted}個です。</translation>
    </message>
    <message>
        <source>This pattern has at least {wanted} cells.</source>
        <translation>このパターンのマスは{wanted}個以上です。</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} digits, but you marked {digits}.</source>
        <translation>このパターンの数字はちょうど{wanted}個ですが、{digits}に印が付いています。</translation>
    </message>
    <message>
        <source>This pattern is about one digit, but you marked {digits}.</source>
        <translation>このパターンで使う数字は1つですが、{digits}に印が付いています。</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row, column or box.</source>
        <translation>{cells}は、同じ行にも列にもブロックにも収まっていません。</translation>
    </message>
    <message>
        <source>{cells} do not lie in one box.</source>
        <translation>{cells}は同じブロックにありません。</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row or column.</source>
        <translation>{cells}は、同じ行にも列にも収まっていません。</translation>
    </message>
    <message>
        <source>{cells} all lie {inHouses}. A wing turns a corner.</source>
        <translation>{cells}はすべて{inHouses}にあります。Wingは途中で曲がる形です。</translation>
    </message>
    <message>
        <source>{houses} already has {digits}, in [removed:{culprits}].</source>
        <translation>{houses}には、すでに[removed:{culprits}]に{digits}があります。</translation>
    </message>
    <message>
        <source>The row, the column and the box of {cells} each have [removed:another empty cell].</source>
        <translation>{cells}の行にも列にもブロックにも、[removed:ほかの空きマス]があります。</translation>
    </message>
    <message>
        <source>{houses} has a third place for {digits}: [removed:{culprits}].</source>
        <translation>{houses}には、{digits}の入る3つ目の場所（[removed:{culprits}]）があります。</translation>
    </message>
    <message>
        <source>{inHouses}, {digits} could also go in [removed:{anyCulprit}].</source>
        <translation>{inHouses}では、{digits}は[removed:{anyCulprit}]にも入れます。</translation>
    </message>
    <message>
        <source>{cells} could also be [removed:{anyDigit}].</source>
        <translation>{cells}には[removed:{anyDigit}]も入れます。</translation>
    </message>
    <message>
        <source>{cells} has the candidates {digits}, but here it must have exactly {wanted} candidates.</source>
        <translation>{cells}の候補は{digits}ですが、ここではちょうど{wanted}個でなければなりません。</translation>
    </message>
    <message>
        <source>Between them, {cells} have the candidates {digits}. They must have exactly {wanted} candidates.</source>
        <translation>{cells}の候補は合わせて{digits}です。ちょうど{wanted}個でなければなりません。</translation>
    </message>
    <message>
        <source>{cells} does not see [removed:{culprits}]: they share no row, column or box.</source>
        <translation>{cells}から[removed:{culprits}]は見えません。行も列もブロックも異なります。</translation>
    </message>
    <message>
        <source>{cells} sees none of these cells: [removed:{culprits}].</source>
        <translation>{cells}からは、[removed:{culprits}]のどれも見えません。</translation>
    </message>
    <message>
        <source>This fish lies in {wanted} rows and {wanted} columns, but your marks lie {inHouses}.</source>
        <translation>このフィッシュは{wanted}行と{wanted}列に収まりますが、印は{inHouses}にあります。</translation>
    </message>
    <message>
        <source>The marks must lie in two, three or four rows, or in as many columns.</source>
        <translation>印は2〜4本の行か、2〜4本の列に収まる必要があります。</translation>
    </message>
    <message>
        <source>Whichever box holds the fin, the other places {inHouses} need more than {wanted} lines to cover them.</source>
        <translation>どのブロックをフィンとしても、{inHouses}の残りの場所は{wanted}本のラインでは覆えません。</translation>
    </message>
    <message>
        <source>The marks must lie in two rows or in two columns, two in each.</source>
        <translation>印は2本の行か2本の列に、2つずつ必要です。</translation>
    </message>
    <message>
        <source>Two of the marks must lie in a row, and the other two in a column.</source>
        <translation>印のうち2つは同じ行に、残りの2つは同じ列に必要です。</translation>
    </message>
    <message>
        <source>The marks must be the places in one box, and a pair of places outside it that see each other.</source>
        <translation>印を付けるのは、1つのブロック内の場所と、その外で互いに見える2つの場所です。</translation>
    </message>
    <message>
        <source>Nothing joins the two pairs: no place of one sees a place of the other.</source>
        <translation>2つのペアがつながっていません。一方のどの場所からも、もう一方の場所が見えません。</translation>
    </message>
    <message>
        <source>{inHouses}, the places for {digits} do not fit on one row and one column.</source>
        <translation>{inHouses}では、{digits}の場所が1行と1列に収まりません。</translation>
    </message>
    <message>
        <source>Neither of {cells} lies on the row or the column that hold the places in the box.</source>
        <translation>{cells}はどちらも、ブロック内の場所が並ぶ行にも列にもありません。</translation>
    </message>
    <message>
        <source>[removed:{culprits}] must share one digit, and the other digit of each must be a different candidate of {cells}.</source>
        <translation>[removed:{culprits}]は数字を1つ共有し、残りの数字はそれぞれ{cells}の別々の候補である必要があります。</translation>
    </message>
    <message>
        <source>No two of these cells have the same two candidates and no others.</source>
        <translation>同じ2つの候補だけを持つ2マスがありません。</translation>
    </message>
    <message>
        <source>{cells} are not the corners of a rectangle.</source>
        <translation>{cells}は長方形の四隅ではありません。</translation>
    </message>
    <message>
        <source>The corners must lie in exactly two boxes, or their digits could not be swapped.</source>
        <translation>四隅はちょうど2つのブロックに収まる必要があります。そうでないと数字を入れ替えられません。</translation>
    </message>
    <message>
        <source>At least one corner must have just two candidates.</source>
        <translation>少なくとも1つの隅は、候補が2つだけである必要があります。</translation>
    </message>
    <message>
        <source>{cells} is a clue, so its digit could not be swapped.</source>
        <translation>{cells}は初期数字なので、入れ替えられません。</translation>
    </message>
    <message>
        <source>At least two of the corners must be solved already.</source>
        <translation>少なくとも2つの隅が、すでに確定している必要があります。</translation>
    </message>
    <message>
        <source>The opposite corners {cells} cannot hold the same digit, so there is nothing to swap.</source>
        <translation>対角の{cells}には同じ数字が入らないので、入れ替えは起こりません。</translation>
    </message>
    <message>
        <source>{houses} has only two places for {digits}. The extra candidate has three.</source>
        <translation>{houses}で{digits}の入る場所は2つだけです。余分な候補なら3つあります。</translation>
    </message>
    <message>
        <source>Two or three of the cells must lie where a line crosses a box, some in the rest of that line, and the others in the rest of that box.</source>
        <translation>2〜3マスはラインとブロックが交わる場所に、残りはそのラインの他の部分とブロックの他の部分の両方に必要です。</translation>
    </message>
    <message>
        <source>{cells} have only {digits}. The crossing needs at least two more candidates than cells.</source>
        <translation>{cells}の候補は{digits}だけです。交わる場所には、マスの数より2つ以上多い候補が必要です。</translation>
    </message>
    <message>
        <source>{digits} could be used twice, once in the line and once in the box: see [removed:{culprits}].</source>
        <translation>{digits}はラインとブロックで2回使えてしまいます。[removed:{culprits}]を見てください。</translation>
    </message>
    <message>
        <source>So far so good, but a chain needs at least two strong links.</source>
        <translation>ここまでは合っていますが、チェーンには強リンクが2つ以上必要です。</translation>
    </message>
    <message>
        <source>Every link holds, but a chain ends with a strong link. Go on from {cells}, or take it back.</source>
        <translation>リンクはすべて成り立ちますが、チェーンは強リンクで終わります。{cells}から続けるか、その印を取り消してください。</translation>
    </message>
    <message>
        <source>A strong link joins the only two places for a digit, the only two candidates of a cell or, in an ALS chain, two digits of an almost locked set.</source>
        <translation>強リンクが結ぶのは、ある数字の2つしかない場所、あるマスの2つしかない候補、またはALSチェーンでは1つの組の2つの数字です。</translation>
    </message>
    <message>
        <source>{from} does not rule out {to}.</source>
        <translation>{from}は{to}を除外しません。</translation>
    </message>
    <message>
        <source>In an XY-Chain, a strong link joins the two candidates of one cell.</source>
        <translation>XYチェーンの強リンクは、1つのマスの2つの候補を結びます。</translation>
    </message>
    <message>
        <source>Every link holds, but none of them passes through an almost locked set.</source>
        <translation>リンクはすべて成り立ちますが、ALSを通るものがありません。</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} sets.</source>
        <translation>このパターンの組はちょうど{wanted}つです。</translation>
    </message>
    <message>
        <source>Nothing ties the set in {cells} to another. They need a digit whose places in both all see each other.</source>
        <translation>{cells}の組がほかの組とつながっていません。両方の組での場所がすべて互いに見える数字が必要です。</translation>
    </message>
    <message>
        <source>The cases must start from the candidates of one cell, or from the places for one digit in a row, column or box.</source>
        <translation>場合分けは、1つのマスの候補か、行・列・ブロックでの1つの数字の場所から始めます。</translation>
    </message>
    <message>
        <source>Well spotted, but that is another technique: {technique}.</source>
        <translation>よく見つけました。ただし、それは別の解法（{technique}）です。</translation>
    </message>
    <message>
        <source>The form is right, but it removes nothing here. Look for another.</source>
        <translation>形は合っていますが、ここでは何も除外できません。ほかを探してください。</translation>
    </message>
    <message>
        <source>The pattern says nothing about {digits} in [removed:{culprits}]: that is not one of its digits.</source>
        <translation>[removed:{culprits}]の{digits}はパターンの数字ではないので、何も言えません。</translation>
    </message>
    <message>
        <source>The pattern removes candidates only {inHouses}, and [removed:{culprits}] lies elsewhere.</source>
        <translation>このパターンで候補を除外できるのは{inHouses}だけで、[removed:{culprits}]はその外にあります。</translation>
    </message>
    <message>
        <source>The pattern removes candidates only from its own cells, and [removed:{culprits}] is not one of them.</source>
        <translation>このパターンで候補を除外できるのはパターン内のマスだけで、[removed:{culprits}]は含まれません。</translation>
    </message>
    <message>
        <source>Right so far. Candidates still to find: {wanted}.</source>
        <translation>ここまでは正解です。残りの候補は{wanted}個です。</translation>
    </message>
    <message>
        <source>That digit is right, but this drill asks for one that is found in another way.</source>
        <translation>その数字は正解ですが、この練習では別の方法で見つかる数字を探します。</translation>
    </message>
    <message>
        <source>[removed:The strong link] from {from} to {to} does not hold.</source>
        <translation>{from}から{to}への[removed:強リンク]は成り立ちません。</translation>
    </message>
    <message>
        <source>[removed:The weak link] from {from} to {to} does not hold.</source>
        <translation>{from}から{to}への[removed:弱リンク]は成り立ちません。</translation>
    </message>
    <message>
        <source>Every link holds, but the chain removes nothing yet. Go on from {cells}, or try another way.</source>
        <translation>リンクはすべて成り立ちますが、まだ何も除外できません。{cells}から続けるか、別の道を試してください。</translation>
    </message>
    <message>
        <source>{digits} in [removed:{culprits}] is part of the pattern, which does not remove it.</source>
        <translation>[removed:{culprits}]の{digits}はパターンの一部であり、このパターンでは除外されません。</translation>
    </message>
    <message>
        <source>This pattern does not remove {digits} from [removed:{culprits}].</source>
        <translation>このパターンでは[removed:{culprits}]から{digits}は除外されません。</translation>
    </message>
    <message>
        <source>These marks make no pattern that removes something here. Choose its technique from the list to learn why.</source>
        <translation>この印は、ここで候補を除外できるパターンになっていません。一覧から解法を選ぶと理由がわかります。</translation>
    </message>
    <message>
        <source>Strong and weak links must take turns, and [removed:the link] from {from} to {to} is out of turn.</source>
        <translation>強リンクと弱リンクは交互に並ぶ必要がありますが、{from}から{to}への[removed:リンク]はその順に合いません。</translation>
    </message>
    <message>
        <source>Every link holds, but it does not follow that [removed:{cells} is {digits}].</source>
        <translation>リンクはすべて成り立ちますが、[removed:{cells}が{digits}]だとは言えません。</translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message>
        <source>Reading the rest of the file…</source>
        <translation>ファイルの残りを読み込んでいます…</translation>
    </message>
    <message>
        <source>Entries or pencil marks were left out of %1. A new .sdk file can hold them.</source>
        <translation>記入した数字やメモは %1 に含まれていません。新しい.sdkファイルなら保存できます。</translation>
    </message>
    <message>
        <source>Your entries or pencil marks were left out of %1. Crosshatch remembers them, and an .sdk file can hold them.</source>
        <translation>記入した数字またはメモが %1 には含まれていません。Crosshatch が記憶しており、.sdk ファイルになら保存できます。</translation>
    </message>
    <message>
        <source>Comments, headings or unreadable lines were left out of %1.</source>
        <translation>コメント、見出し、読み取れない行は %1 に含まれていません。</translation>
    </message>
    <message>
        <source>Titles were left out of %1. A .txt list or an .sdk file can hold them.</source>
        <translation>タイトルは %1 に含まれていません。.txt のリストか .sdk ファイルなら保存できます。</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 はすでに存在します。</translation>
    </message>
    <message>
        <source>Replacing it would delete all that it holds.</source>
        <translation>置き換えると、その内容はすべて削除されます。</translation>
    </message>
    <message>
        <source>&amp;Add to This File</source>
        <translation>このファイルに追加(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>Replacing it would delete %Ln puzzle(s).</source>
        <translation>
            <numerusform>置き換えると、%Ln問が削除されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %Ln puzzle(s).</source>
        <translation>
            <numerusform>%1 の問題は%Ln問になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>All its puzzles are in the window too. Replacing it would delete whatever else it holds, such as titles.</source>
        <translation>このファイルの問題は、すべてウィンドウにもあります。置き換えると、タイトルなどそれ以外の内容は削除されます。</translation>
    </message>
    <message>
        <source>Crosshatch cannot add puzzles to a file with its layout.</source>
        <translation>この形式のファイルには問題を追加できません。</translation>
    </message>
    <message>
        <source>Crosshatch cannot write the candidates of a puzzle to %1, and its clues alone would be another puzzle. An .sdk file can hold them.</source>
        <translation>%1 には問題の候補を書き込めず、初期数字だけでは別の問題になります。.sdkファイルなら保存できます。</translation>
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
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Puzzle files and pictures</source>
        <translation>問題ファイルと画像</translation>
    </message>
    <message>
        <source>Puzzle list with titles</source>
        <translation>タイトル付きの問題リスト</translation>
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
    <message>
        <source>The saved entries or pencil marks are damaged here, or come from a version that is not supported.</source>
        <translation>保存された数字またはメモがここで壊れているか、対応していないバージョンのものです。</translation>
    </message>
    <message>
        <source>The file is in Windows-1252, which has no place for some of these characters.</source>
        <translation>このファイルの文字コードは Windows-1252 のため、一部の文字を保存できません。</translation>
    </message>
    <message>
        <source>The sheet is hidden, so it was skipped.</source>
        <translation>シートが非表示のため、読み飛ばしました。</translation>
    </message>
    <message>
        <source>The numbers in line %1 and any like them were skipped: they have the shape of a grid, but nearly all of them clash.</source>
        <translation>%1 行目の数字と、同様の数字を読み飛ばしました。盤面の形をしていますが、ほとんどが重複しています。</translation>
    </message>
    <message>
        <source>There is not enough memory to read all of it.</source>
        <translation>メモリが足りず、すべてを読み込めません。</translation>
    </message>
    <message>
        <source>The web page is too deeply nested to be read in %1 seconds.</source>
        <translation>ウェブページの入れ子が深すぎて、%1 秒以内に読み込めません。</translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte order mark.</source>
        <translation>UTF-8、Windows-1252、BOM付きUTF-16のいずれのテキストファイルでもありません。</translation>
    </message>
</context>
<context>
    <name>GameReplay</name>
    <message>
        <source>A slip</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Your [removed:{digit} in {cell}] was wrong.</source>
        <translation>[removed:{cell}の{digit}]は間違いでした。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>自動入力</translation>
    </message>
    <message>
        <source>The [placed:{digit} in {cell}] was filled in for you.</source>
        <translation>[placed:{cell}の{digit}]は自動で入力されました。</translation>
    </message>
    <message>
        <source>You put [placed:{digit} in {cell}], and that was right.</source>
        <translation>[placed:{cell}に{digit}]を入れました。正解です。</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>The {digit} was taken out of [base:{cell}].</source>
        <translation>[base:{cell}]の{digit}が消されました。</translation>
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
    <message>
        <source>With --technique: print positions in which it applies, as HoDoKu library lines.</source>
        <translation>--technique と併用し、その解法が使える局面を HoDoKu ライブラリ形式の行で出力します。</translation>
    </message>
    <message>
        <source>At least this many clues. From 36 on, easy puzzles are gentle ones.</source>
        <translation>初期数字の最少数。36以上では、初級の問題は入門向けになります。</translation>
    </message>
    <message>
        <source>--position needs --technique.</source>
        <translation>--position には --technique が必要です。</translation>
    </message>
    <message>
        <source>--position cannot be combined with --%1.</source>
        <translation>--position は --%1 と併用できません。</translation>
    </message>
    <message>
        <source>How long people typically take over each, from 1 to %1.</source>
        <translation>1問にかかる標準的な時間 (1～%1分)。</translation>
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
    <message>
        <source>A gentle puzzle, which is an easy one with %2 clues or more, needs only cross-hatching, and never “%1”.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>入門向けの問題（初期数字が%2個以上の初級）はブロックを見ていくだけで解けるので、「%1」は必要になりません。</translation>
    </message>
    <message>
        <source>“%1” is not on the rating scale, so it is no puzzle&apos;s hardest technique. With --position you get positions in which it applies.</source>
        <extracomment>%1 is a technique. --position is not translated.</extracomment>
        <translation>「%1」は難易度の尺度にないため、問題の最難解法にはなりません。--position を付けると、それが使える局面が得られます。</translation>
    </message>
    <message>
        <source>An extreme puzzle takes over %1 minutes, and cannot be made to a time.</source>
        <translation>超難問は%1分以上かかるため、時間を指定して作ることはできません。</translation>
    </message>
    <message>
        <source>Such puzzles can be made to take from %1 to %2 minutes.</source>
        <translation>この条件の問題で指定できる時間は%1～%2分です。</translation>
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
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count. If entries are wrong or true candidates are missing, a last line names them.</source>
        <translation>やさしい順に並べ、どれも適用しません。入力に含まれる記入済みの数字と候補も考慮します。誤った数字や欠けている正しい候補があれば、最後の行に示します。</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>The pencil marks lack the true digit in %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>メモに正しい数字がないマス: %1。</translation>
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
    <message>
        <source>%1 is a file of puzzles. Give the output another name.</source>
        <translation>%1 は問題のファイルです。出力には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Its puzzles would be lost: only convert may replace an input.</source>
        <extracomment>Leave &quot;convert&quot; in English.</extracomment>
        <translation>その問題が失われます。入力を置き換えられるのは convert だけです。</translation>
    </message>
    <message>
        <source>%1 is also an input, and was left as it is. %2 Give the output another name.</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says what would be lost.</extracomment>
        <translation>%1 は入力でもあるため、変更しませんでした。%2 出力には別の名前を付けてください。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <extracomment>%1 is the name of an argument, as --help shows it.</extracomment>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>予期しない引数 &apos;%1&apos; があります。</translation>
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
    <name>LessonText</name>
    <message>
        <source>First steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>With pencil marks</source>
        <translation>メモを使う</translation>
    </message>
    <message>
        <source>Patterns of one digit</source>
        <translation>1つの数字のパターン</translation>
    </message>
    <message>
        <source>Wings and pairs</source>
        <translation>Wingとペア</translation>
    </message>
    <message>
        <source>Only one solution</source>
        <translation>解は1つだけ</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>珍しいパターン</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>行、列、ブロック</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>クロスハッチング</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box has each digit from 1 to 9 once. No sums are needed, and no guesses.</source>
        <translation>どの行、列、ブロックにも1から9の数字が1回ずつ入るように盤面を埋めます。計算も当て推量も要りません。</translation>
    </message>
    <message>
        <source>A digit rules out the rest of its row and its column. Follow those lines through a box that lacks the digit. If they leave just one empty cell, the digit goes there. This is a hidden single in a box.</source>
        <translation>数字があると、その行と列の残りに同じ数字は入りません。その線を、まだその数字のないブロックまでたどります。空きマスが1つだけ残れば、数字はそこに入ります。これがブロックのヒドゥンシングルです。</translation>
    </message>
    <message>
        <source>Start with a row, column or box that has just one empty cell. Count from 1 to 9 to find the digit that it lacks.</source>
        <translation>空きマスが1つだけの行、列、ブロックから始めます。1から9まで数えて、足りない数字を見つけます。</translation>
    </message>
    <message>
        <source>Choose a digit that is on the board many times, and try each box that lacks it. When no box yields, take the next digit.</source>
        <translation>盤面に多くある数字を選び、その数字のないブロックを順に調べます。どこも決まらなければ、次の数字に移ります。</translation>
    </message>
    <message>
        <source>The grid has 81 cells. The digits that are there from the start are the clues.</source>
        <translation>盤面には81個のマスがあります。最初から入っている数字が初期数字です。</translation>
    </message>
    <message>
        <source>A row is nine cells from left to right. This is [focus:{house}].</source>
        <translation>行は、左から右に並ぶ9マスです。これは[focus:{house}]です。</translation>
    </message>
    <message>
        <source>A column is nine cells from top to bottom. This is [focus:{house}].</source>
        <translation>列は、上から下に並ぶ9マスです。これは[focus:{house}]です。</translation>
    </message>
    <message>
        <source>A box is three cells by three, inside thick lines. This is [focus:{house}].</source>
        <translation>ブロックは、太線で囲まれた3×3のマスです。これは[focus:{house}]です。</translation>
    </message>
    <message>
        <source>A cell is named by its row and its column: [focus:{cell}] is {inFull}.</source>
        <translation>マスは行と列で呼びます。[focus:{cell}]は{inFull}のことです。</translation>
    </message>
    <message>
        <source>When no single is left, it helps to note in each empty cell the digits that it could still take. These small pencil marks are its candidates.</source>
        <translation>シングルがなくなったら、空きマスごとに、まだ入れる数字を書いておくと役立ちます。この小さなメモが、そのマスの候補です。</translation>
    </message>
    <message>
        <source>For example, [focus:{cell}] can only be {digits}.</source>
        <translation>たとえば、[focus:{cell}]に入るのは{digits}です。</translation>
    </message>
    <message>
        <source>A cell “sees” the cells of its row, column and box, and must differ from them all. {cell} sees every other cell [focus:{inHouses}].</source>
        <translation>あるマスからは同じ行、列、ブロックのマスが「見え」、そのどれとも違う数字が入ります。{cell}からは、[focus:{inHouses}]のほかのマスがすべて見えます。</translation>
    </message>
    <message>
        <source>From here on, a technique does not place a digit. It removes candidates, until a single appears. A “line” is a row or a column.</source>
        <translation>ここからの解法は数字を確定せず、シングルが現れるまで候補を除外します。「ライン」とは行または列のことです。</translation>
    </message>
    <message>
        <source>{house} has just two places for {digit}. If it is not in [cover:{one}], it is in [base:{other}]. That is a strong link, drawn as a solid arrow.</source>
        <translation>{house}で{digit}の入る場所は2つだけです。[cover:{one}]でなければ[base:{other}]に入ります。これが強リンクで、実線の矢印で描きます。</translation>
    </message>
    <message>
        <source>If {digit} is in [base:{other}], it is in no cell that sees it. That is a weak link, drawn as a dashed arrow.</source>
        <translation>{digit}が[base:{other}]に入れば、そこから見えるマスには入りません。これが弱リンクで、破線の矢印で描きます。</translation>
    </message>
    <message>
        <source>A chain supposes that one candidate is false, and takes strong and weak links in turn. [base:A circle] marks what would then be true, and [cover:a square] what would be false.</source>
        <translation>チェーンは1つの候補を偽と仮定し、強リンクと弱リンクを交互にたどります。そのとき真になるものを[base:丸]で、偽になるものを[cover:四角]で示します。</translation>
    </message>
    <message>
        <source>Hardest puzzles</source>
        <translation>最難問のために</translation>
    </message>
</context>
<context>
    <name>LockedSetSentences</name>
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
    <message>
        <source>So each set lacks one of these two digits, and needs all its others.</source>
        <translation>よって、どちらの組もこの2つの数字の一方を欠き、残りの数字はすべて必要です。</translation>
    </message>
    <message>
        <source>That set needs all its other digits.</source>
        <translation>その組には、残りの数字がすべて必要です。</translation>
    </message>
    <message>
        <source>Every [cover:{digit}] in {one} and {other} lies {inHouse}, so one of the two sets lacks {digit}.</source>
        <extracomment>{one} and {other} are the letters of sets</extracomment>
        <translation>{one}と{other}の[cover:{digit}]はすべて{inHouse}にあるので、どちらかの組には{digit}が入りません。</translation>
    </message>
</context>
<context>
    <name>LossFinder</name>
    <message>
        <source>It is a picture or a PDF, and would become text.</source>
        <translation>画像またはPDFであり、テキストになってしまいます。</translation>
    </message>
    <message>
        <source>It is an archive or a workbook, and would become text.</source>
        <translation>アーカイブまたはブックであり、テキストになってしまいます。</translation>
    </message>
    <message>
        <source>The heading, comment, link or other text in line %1 would be lost.</source>
        <translation>%1行目の見出し、コメント、リンクなどのテキストが失われます。</translation>
    </message>
    <message>
        <source>Digits that are no clues would be lost, such as a solution or a number.</source>
        <translation>解答や番号など、初期数字ではない数字が失われます。</translation>
    </message>
    <message>
        <source>The entries or pencil marks of the game in line %1 would be lost.</source>
        <translation>%1行目の盤面に記入された数字やメモが失われます。</translation>
    </message>
    <message>
        <source>The JSON, XML, web page, source code or table around its puzzles would be lost.</source>
        <translation>問題を囲む JSON、XML、ウェブページ、ソースコード、または表が失われます。</translation>
    </message>
    <message>
        <source>The title of the puzzle in line %1 would be lost.</source>
        <translation>%1行目の問題のタイトルが失われます。</translation>
    </message>
    <message>
        <source>The comment, column or link in line %1 would be lost.</source>
        <translation>%1行目のコメント、列、またはリンクが失われます。</translation>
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
        <translation>その結果、[focus:{cell}]に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>Then {digit} has no place left [focus:{inHouse}].</source>
        <translation>その結果、[focus:{inHouse}]で{digit}の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>間違いの理由</translation>
    </message>
    <message>
        <source>the assumption %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 is such as &quot;r1c2 = 4&quot;.</extracomment>
        <translation>仮定「%1」</translation>
    </message>
    <message>
        <source>step %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 holds numbers such as 7.2.</extracomment>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>steps %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>This rests on {grounds}.</source>
        <translation>根拠は{grounds}です。</translation>
    </message>
    <message>
        <source>Net through a tridagon</source>
        <translation>トライダゴンを通るネット</translation>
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
    <message>
        <source>The digits that we started from allow a solution, so a candidate is missing.</source>
        <translation>最初の数字には解があるので、候補が欠けています。</translation>
    </message>
    <message>
        <source>The candidates lack what the solution needs: [removed:{candidates}].</source>
        <extracomment>{candidates} is a list such as &quot;4 in r1c2, and 7 in r5c5&quot;</extracomment>
        <translation>解に必要な候補が欠けています：[removed:{candidates}]。</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] cannot all be right.</source>
        <translation>[removed:{cells}]に記入された数字がすべて正しいことはありえません。</translation>
    </message>
    <message>
        <source>The entry in [removed:{cells}] is wrong.</source>
        <translation>[removed:{cells}]に記入された数字は誤りです。</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] are wrong.</source>
        <translation>[removed:{cells}]に記入された数字は誤りです。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {digit} already.</source>
        <translation>[focus:{cell}]にはすでに{digit}が入っています。</translation>
    </message>
    <message>
        <source>That is how [focus:{cell}] gets its {digit}.</source>
        <translation>こうして[focus:{cell}]は{digit}に決まります。</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {held}, so it cannot be {digit}.</source>
        <translation>[focus:{cell}]は{held}なので、{digit}ではありません。</translation>
    </message>
    <message>
        <source>The digit {digit} now stands [focus:{inHouse}]. So [removed:{cell} is not {digit}].</source>
        <translation>{digit}が[focus:{inHouse}]に入りました。したがって[removed:{cell}は{digit}ではありません]。</translation>
    </message>
    <message>
        <source>{digit} is no longer a candidate of [focus:{cell}].</source>
        <translation>{digit}はすでに[focus:{cell}]の候補ではありません。</translation>
    </message>
    <message>
        <source>That is why [focus:{cell}] cannot be {digit}.</source>
        <translation>そのため、[focus:{cell}]に{digit}は入りません。</translation>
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
    <name>PageFlow</name>
    <message>
        <source>Page {number}</source>
        <translation>{number} ページ</translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation>これで[removed:{candidates}]を除外できます。</translation>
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
    <message>
        <source>Set {set} is the one cell {cells}, which can only be {digits}.</source>
        <extracomment>{set} is a letter, {cells} one cell, and {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>組{set}は{cells}の1マスだけで、入るのは{digits}です。</translation>
    </message>
    <message>
        <source>Set {set} is {cells}: {cellCount} cells {inHouse} with the {digitCount} digits {digits}, so it lacks just one of them.</source>
        <extracomment>{set} is a letter. {cellCount} is 2 or more, and {digitCount} is one more than that.</extracomment>
        <translation>組{set}は{cells}です。{inHouse}の{cellCount}マスに対して数字は{digits}の{digitCount}個なので、入らない数字は1つだけです。</translation>
    </message>
    <message>
        <source>Set {set} is {cells}, and lacks just one of the digits {digits}.</source>
        <extracomment>{set} is a letter</extracomment>
        <translation>組{set}は{cells}で、{digits}のうち入らない数字は1つだけです。</translation>
    </message>
    <message>
        <source>Two cells “see” each other if they share a row, column or box.</source>
        <translation>同じ行、列、ブロックにある2つのマスは、互いに「見える」といいます。</translation>
    </message>
    <message>
        <source>Seeing both, [removed:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, or a list. Cells see each other if they share a row, column or box.</extracomment>
        <translation>その両方が見える[removed:{cells}から、{digit}を除外できます]。</translation>
    </message>
    <message>
        <source>Seeing them all, [removed:{cells} cannot be {digit}].</source>
        <translation>そのすべてが見える[removed:{cells}から、{digit}を除外できます]。</translation>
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
        <source>{digit}</source>
        <comment>one of several</comment>
        <extracomment>Each digit of &quot;is 1, 4 or 7&quot;, with an article if your language repeats one</extracomment>
        <translation>{digit}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the items of a list that have commas of their own</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>{list}; and {last}</source>
        <translation>{list}、および{last}</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>Doubtful: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>不確かなマス: %1。</translation>
    </message>
    <message>
        <source>Corrected by the rules of Sudoku: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>数独のルールで修正したマス: %1。</translation>
    </message>
    <message>
        <source>puzzle %1</source>
        <translation>問題%1</translation>
    </message>
    <message>
        <source>puzzle %1, on page %2</source>
        <translation>問題%1（%2ページ）</translation>
    </message>
    <message>
        <source>Pencil marks that lack the true digit are passed over: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>正しい数字を含まないため、メモを使わないマス: %1。</translation>
    </message>
</context>
<context>
    <name>PictureSentences</name>
    <message>
        <source>No Sudoku was found. The whole grid must be in view, with its clues.</source>
        <translation>数独が見つかりませんでした。盤面全体と初期数字が写っている必要があります。</translation>
    </message>
    <message>
        <source>This is not a picture.</source>
        <translation>これは画像ではありません。</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read. Save the picture as JPEG or PNG.</source>
        <extracomment>%1 is a kind of file, such as HEIC.</extracomment>
        <translation>%1 画像は読み込めません。JPEGかPNGで保存してください。</translation>
    </message>
    <message>
        <source>Reading %1 pictures needs Qt&apos;s image format plug-ins, which Debian calls %2.</source>
        <extracomment>%1 is a kind of file, such as WebP, and %2 the name of a package.</extracomment>
        <translation>%1 画像を読むには、Qtの画像形式プラグイン（Debianでは %2）が必要です。</translation>
    </message>
    <message>
        <source>This copy of Crosshatch cannot read pictures or PDFs, as it was built without OpenCV and Qt PDF.</source>
        <translation>このCrosshatchはOpenCVとQt PDFなしでビルドされているため、画像もPDFも読み込めません。</translation>
    </message>
    <message>
        <source>The part of Crosshatch that reads pictures with OpenCV and Qt PDF could not be loaded. %1</source>
        <extracomment>%1 is a message from the system.</extracomment>
        <translation>OpenCVとQt PDFで画像を読む部分を読み込めませんでした。%1</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short.</source>
        <extracomment>%1 is a kind of file, such as JPEG or PDF.</extracomment>
        <translation>この %1 ファイルは壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>This PDF is encrypted. Save a copy without its password, or take a screenshot of the puzzle.</source>
        <translation>このPDFは暗号化されています。パスワードなしのコピーを保存するか、問題のスクリーンショットを撮ってください。</translation>
    </message>
    <message>
        <source>This file is larger than the limit of %1 MiB for pictures and PDFs.</source>
        <translation>このファイルは、画像とPDFの上限である %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>This picture has %1 megapixels, and the limit is %2.</source>
        <translation>この画像は%1メガピクセルで、上限は%2です。</translation>
    </message>
    <message>
        <source>This file has %1 pages, and the limit is %2.</source>
        <extracomment>Both numbers are in the hundreds.</extracomment>
        <translation>このファイルは%1ページあり、上限は%2です。</translation>
    </message>
    <message>
        <source>These four corners do not enclose a grid.</source>
        <translation>この四隅は盤面を囲んでいません。</translation>
    </message>
    <message>
        <source>There is not enough memory to read this picture or PDF.</source>
        <translation>メモリが足りないため、この画像またはPDFを読み取れません。</translation>
    </message>
    <message>
        <source>This picture could not be read. %1</source>
        <extracomment>%1 is a message from a library, in English.</extracomment>
        <translation>この画像を読み取れませんでした。%1</translation>
    </message>
    <message>
        <source>This PDF has form fields, whose digits cannot be read. Print it to a new PDF, or take a screenshot of the puzzle.</source>
        <translation>このPDFにはフォームの入力欄があり、その数字は読み取れません。新しいPDFに印刷するか、問題のスクリーンショットを撮ってください。</translation>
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
</context>
<context>
    <name>PuzzleFileGuard</name>
    <message>
        <source>%1 names a file of puzzles. Choose another name.</source>
        <translation>%1は問題ファイルの名前です。別の名前を選んでください。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>レコードごとに1行で、問題、評価値、難易度、最も難しい解法をタブ区切りで出力します。解がちょうど1つでない問題には &quot;Unsolvable&quot; または &quot;Multiple solutions&quot; が続き、読み取れないレコードは &quot;Invalid&quot; になります。</translation>
    </message>
    <message>
        <source>Say how hard each puzzle is.</source>
        <translation>各問題の難しさを示します。</translation>
    </message>
    <message>
        <source>Print the puzzle and one number: with time, the seconds that people typically take, and with se, Sudoku Explainer&apos;s rating.</source>
        <extracomment>Leave &quot;time&quot; and &quot;se&quot; in English.</extracomment>
        <translation>問題と数値を1つ出力します。time では標準的な所要秒数、se では Sudoku Explainer の評価値です。</translation>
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
    <message>
        <source>over %1 minutes</source>
        <translation>%1分以上</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>約%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 minutes</source>
        <translation>%1～%2分</translation>
    </message>
    <message>
        <source>Working out the Sudoku Explainer (SE) rating…</source>
        <translation>Sudoku Explainer (SE) の評価値を計算中…</translation>
    </message>
    <message>
        <source>Sudoku Explainer (SE) rating: %1.</source>
        <translation>Sudoku Explainer (SE) の評価値: %1。</translation>
    </message>
    <message>
        <source>An estimate: within %1 of Sudoku Explainer&apos;s for nine such puzzles in ten.</source>
        <translation>これは推定値です。この種の問題の10問中9問で、Sudoku Explainerとの差は%1以内です。</translation>
    </message>
</context>
<context>
    <name>RecapText</name>
    <message>
        <source>Solved in %1</source>
        <translation>%1で完成</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Every digit is right. Well done.</source>
        <translation>すべて正解です。お見事！</translation>
    </message>
    <message>
        <source>Players take %1.</source>
        <extracomment>%1 is such as &quot;about 9 minutes&quot;</extracomment>
        <translation>標準的な時間は%1です。</translation>
    </message>
    <message>
        <source>This review begins where you started again.</source>
        <translation>この振り返りは最初からやり直した時点からです。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>Such as &quot;No hints, 1 slip.&quot;</extracomment>
        <translation>%1、%2。</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>ヒントなし</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>no slips</source>
        <translation>ミスなし</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) were filled in for you.</source>
        <translation>
            <numerusform>%n個の数字は自動で入力されました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s) to go</source>
        <translation>
            <numerusform>残り%nマスのとき</numerusform>
        </translation>
    </message>
    <message>
        <source>Before %1</source>
        <extracomment>%1 is such as &quot;row 5, column 5&quot;</extracomment>
        <translation>%1の前</translation>
    </message>
    <message>
        <source>The %1 in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>watched</source>
        <extracomment>The user looked at the solver&apos;s steps, or at the solution</extracomment>
        <translation>解説を表示</translation>
    </message>
    <message>
        <source>A wrong %1 stood in %2.</source>
        <translation>%2に誤った%1が入っていました。</translation>
    </message>
    <message>
        <source>You looked at the steps or the solution.</source>
        <translation>手順または解答を見ました。</translation>
    </message>
    <message numerus="yes">
        <source>It stood for %n move(s).</source>
        <translation>
            <numerusform>%n手のあいだ残っていました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This review and its counts cover only the last %n cell(s).</source>
        <translation>
            <numerusform>この振り返りと回数は最後の%nマスだけが対象です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no single. This would have helped: %1.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>シングルはありませんでした。%1が使えました。</translation>
    </message>
    <message>
        <source>A naked single was waiting in %1.</source>
        <translation>%1にネイキッドシングルがありました。</translation>
    </message>
    <message>
        <source>Several naked singles were waiting, one in %1.</source>
        <translation>ネイキッドシングルが複数あり、その一つは%1でした。</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box was in %1.</source>
        <translation>%1は、行、列、またはブロックの最後の空きマスでした。</translation>
    </message>
    <message>
        <source>The %1 in %2 could be cross-hatched.</source>
        <translation>%2の%1はクロスハッチングで見つけられました。</translation>
    </message>
    <message>
        <source>A hidden single was waiting in %1.</source>
        <translation>%1にヒドゥンシングルがありました。</translation>
    </message>
    <message>
        <source>Several hidden singles were waiting, one in %1.</source>
        <translation>ヒドゥンシングルが複数あり、その一つは%1でした。</translation>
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
    <message>
        <source>This looks like a Sudoku X: it has exactly one solution if both long diagonals must also hold every digit.</source>
        <translation>対角線ナンプレ（Sudoku X）のようです。2本の対角線にもすべての数字が入るとすると、解はちょうど1つです。</translation>
    </message>
    <message>
        <source>This looks like a Windoku: it has exactly one solution if four more boxes must also hold every digit.</source>
        <translation>Windokuのようです。追加の4つのブロックにもすべての数字が入るとすると、解はちょうど1つです。</translation>
    </message>
    <message>
        <source>Crosshatch solves only classic Sudoku. If this is meant to be one, clues are missing.</source>
        <translation>Crosshatchが解けるのは通常のルールの問題だけです。通常のルールの問題であれば、初期数字が足りません。</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] blank in the original?</source>
        <translation>元の問題で[witness:{cell}]は空きマスですか？</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] an {digit} in the original?</source>
        <translation>元の問題で[witness:{cell}]は{digit}ですか？</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] a {digit} in the original?</source>
        <translation>元の問題で[witness:{cell}]は{digit}ですか？</translation>
    </message>
    <message>
        <source>What does the original have in [witness:{cell}]? Type the digit, or 0 for a blank.</source>
        <translation>元の問題で[witness:{cell}]には何がありますか？数字を入力してください（空きマスは0）。</translation>
    </message>
    <message>
        <source>One repair is left.</source>
        <translation>修正案は1つに絞られました。</translation>
    </message>
    <message>
        <source>No repair fits your answers. If they are right, there are more slips: keep what you have corrected, and go on row by row.</source>
        <translation>回答に合う修正案はありません。回答が正しければ、ほかにも入力ミスがあります。直した分は残して、1行ずつ見比べてください。</translation>
    </message>
    <message>
        <source>Compare [witness:{row}] with the original. Type over what differs, or shift the row from the cursor on.</source>
        <translation>[witness:{row}]を元の問題と見比べてください。違うマスは上書きするか、カーソルから先をずらします。</translation>
    </message>
    <message>
        <source>One slip or two cannot explain this, so there may be more. Compare the grid with the original, row by row.</source>
        <translation>1、2か所の入力ミスでは説明できないので、もっとあるかもしれません。元の問題と1行ずつ見比べてください。</translation>
    </message>
</context>
<context>
    <name>ReviewSentences</name>
    <message>
        <source>Link {number} fails.</source>
        <translation>{number}番目のリンクに誤りがあります。</translation>
    </message>
    <message>
        <source>[placed:Your reasoning holds.] Technique: {name}.</source>
        <translation>[placed:この推論は成り立ちます。]解法は{name}です。</translation>
    </message>
    <message>
        <source>It also rules out [removed:{candidates}].</source>
        <translation>[removed:{candidates}]も除外できます。</translation>
    </message>
    <message>
        <source>It leaves [placed:{candidates}].</source>
        <translation>その結果、[placed:{candidates}]が決まります。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>column %1 of line %2</source>
        <translation>%2行目の%1列目</translation>
    </message>
    <message>
        <source>The chain cannot be read from %1 on, as it may have at most %2 characters.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>チェーンは%2文字までのため、%1以降は読み取れません。</translation>
    </message>
    <message>
        <source>The chain cannot be read at %1. Write it like this: %2</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;, and %2 an example.</extracomment>
        <translation>チェーンの%1を読み取れません。次のように書いてください: %2</translation>
    </message>
    <message>
        <source>The notation at %1 is not supported. A node must be a candidate, a group, a hidden set or an almost locked set.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>%1の記法には対応していません。ノードにできるのは、候補、グループ、ヒドゥンセット、ALSのいずれかです。</translation>
    </message>
    <message>
        <source>[placed:The whole chain does hold] once singles, intersections and subsets have been done.</source>
        <translation>シングル、交差、サブセットを済ませた後であれば、[placed:このチェーン全体は成り立ちます]。</translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation>矛盾</translation>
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
    <message>
        <source>[focus:This row’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>[focus:この行]の[witness:{digit}]は[placed:ここ]だけ。</translation>
    </message>
    <message>
        <source>[focus:This column’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>[focus:この列]の[witness:{digit}]は[placed:ここ]だけ。</translation>
    </message>
    <message>
        <source>[focus:This box’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>[focus:このブロック]の[witness:{digit}]は[placed:ここ]だけ。</translation>
    </message>
    <message>
        <source>[focus:This row] lacks only [placed:{digit}].</source>
        <translation>[focus:この行]の残りは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>[focus:This column] lacks only [placed:{digit}].</source>
        <translation>[focus:この列]の残りは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>[focus:This box] lacks only [placed:{digit}].</source>
        <translation>[focus:このブロック]の残りは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left.</source>
        <translation>入るのは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left [focus:here].</source>
        <translation>[focus:ここ]に入るのは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is missing.</source>
        <translation>残りは[placed:{digit}]だけ。</translation>
    </message>
    <message>
        <source>[witness:{digit}] fits only [placed:here].</source>
        <translation>[witness:{digit}]は[placed:ここ]だけ。</translation>
    </message>
    <message>
        <source>The digit {digit} already stands [focus:{inHouse}]: look at {witness}. So [removed:{cell} is not {digit}].</source>
        <translation>{digit}はすでに[focus:{inHouse}]の{witness}にあります。したがって[removed:{cell}は{digit}ではありません]。</translation>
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
    <name>SpottingText</name>
    <message>
        <source>Take a row or column with few empty cells, and name the digits that it lacks. For each, cross off the cells whose box or crossing line has it already.</source>
        <translation>空きマスの少ない行か列を選び、足りない数字を挙げます。数字ごとに、ブロックや交わるラインにすでにその数字があるマスを除きます。</translation>
    </message>
    <message>
        <source>Look where a crowded row crosses a crowded column. Count from 1 to 9, and skip each digit that the cell&apos;s row, column or box has.</source>
        <translation>数字の多い行と列が交わるマスを見ます。1から9まで数え、その行、列、ブロックにある数字を飛ばします。</translation>
    </message>
    <message>
        <source>Take one digit through the boxes. When its two or three places in a box line up, look along that line outside the box.</source>
        <translation>1つの数字でブロックを順に調べます。ブロック内の2〜3か所が一直線に並んだら、そのラインのブロック外の部分を見ます。</translation>
    </message>
    <message>
        <source>Take one digit along the rows, and then the columns. When all its places in a line fall in one box, look at the rest of that box.</source>
        <translation>1つの数字で行、次に列を調べます。ライン上の場所がすべて1つのブロックに収まったら、そのブロックの残りを見ます。</translation>
    </message>
    <message>
        <source>Whenever a cell has just two candidates, look along its row, column and box for its twin.</source>
        <translation>候補が2つだけのマスがあれば、その行、列、ブロックで同じ候補のマスを探します。</translation>
    </message>
    <message>
        <source>Show one digit, and note the rows in which it has just two places. Look for two of them that use the same columns. Then do the same with columns.</source>
        <translation>1つの数字を強調し、入る場所が2つだけの行を調べます。その中から同じ列を使う2行を探します。列についても同様にします。</translation>
    </message>
    <message>
        <source>In one row, column or box, count the places of each digit. Look for two digits that have the same two.</source>
        <translation>1つの行、列、ブロックで、数字ごとに入る場所を数えます。同じ2か所にしか入らない2つの数字を探します。</translation>
    </message>
    <message>
        <source>In one row, column or box, look only at cells with two or three candidates. Start from one, and add cells that bring in hardly any new digit.</source>
        <translation>1つの行、列、ブロックで、候補が2〜3個のマスだけを見ます。1マスから始め、新しい数字がほとんど増えないマスを加えます。</translation>
    </message>
    <message>
        <source>Show one digit, and keep only the rows in which it has two or three places. Look for three that stay within three columns. A row need not use all three.</source>
        <translation>1つの数字を強調し、場所が2〜3か所の行だけを残します。3列に収まる3行を探します。各行が3列すべてを使う必要はありません。</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Look for three that keep to the same three cells.</source>
        <translation>空きマスの多い行、列、ブロックで、場所が2〜3か所だけの数字を挙げます。同じ3マスに収まる3つの数字を探します。</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two lines match at one end only, look at the cells that see both of the other ends.</source>
        <translation>X-Wingと同じように探します。2本のラインの片端だけがそろっていたら、反対側の両端が見えるマスを見ます。</translation>
    </message>
    <message>
        <source>Show one digit, and find a row and a column with two places each. If they meet in a box, look at the cell where the lines through their far ends cross.</source>
        <translation>1つの数字を強調し、場所が2つずつの行と列を探します。それらが1つのブロックで出会うなら、反対側の端を通るラインが交わるマスを見ます。</translation>
    </message>
    <message>
        <source>Show one digit, and start from a box with just two places. Follow a line from one of them to the end of another such pair.</source>
        <translation>1つの数字を強調し、場所が2つだけのブロックから始めます。その一方からラインをたどり、同じようなペアの端を探します。</translation>
    </message>
    <message>
        <source>Show one digit, and find a box whose places make an L, a T or a cross. Follow one arm out of the box, to a line with just two places.</source>
        <translation>1つの数字を強調し、場所がL字、T字、十字に並ぶブロックを探します。その腕をブロックの外へたどり、場所が2つだけのラインを探します。</translation>
    </message>
    <message>
        <source>Look only at cells with two candidates. Take one as the pivot, and look for two that it sees which split its digits between them and share a third.</source>
        <translation>候補が2つのマスだけを見ます。1つを軸とし、そこから見えるマスで、軸の数字を1つずつ持ち、3つ目の数字を共有する2マスを探します。</translation>
    </message>
    <message>
        <source>Start from a cell with three candidates. Look for a cell with two of them in its box, and another with a different two in its row or column.</source>
        <translation>候補が3つのマスから始めます。そのうち2つを持つマスをブロック内に、別の組み合わせの2つを持つマスを行か列に探します。</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates that do not see each other. For each digit, look for a row, column or box with two places for it, one in sight of each cell.</source>
        <translation>同じ2つの候補を持ち、互いに見えない2マスを探します。数字ごとに、場所が2つだけで、それぞれが各マスから見える行、列、ブロックを探します。</translation>
    </message>
    <message>
        <source>When two cells of a row or column have the same two candidates, look for the same digits in two cells that complete a rectangle within two boxes.</source>
        <translation>行か列の2マスが同じ2つの候補を持つとき、2つのブロック内で長方形を作る残りの2マスに同じ数字を探します。</translation>
    </message>
    <message>
        <source>From a cell with two candidates, find a rectangle whose corners all have both. At the opposite corner, count the places of each digit in the row and the column.</source>
        <translation>候補が2つのマスから、四隅すべてがその2つを持つ長方形を探します。対角のマスで、行と列での各数字の場所を数えます。</translation>
    </message>
    <message>
        <source>Look only at solved digits, never at the bold clues. Find two or three that are corners of a rectangle in two boxes, and see what would complete the swap.</source>
        <translation>太字の初期数字は除き、解いた数字だけを見ます。2つのブロックにまたがる長方形の隅になる2〜3個を探し、何が入ると入れ替え可能になるかを考えます。</translation>
    </message>
    <message>
        <source>When a fish is spoilt by a place or two, see whether they share a box with one of its corners. Only that box can lose candidates.</source>
        <translation>余分な1〜2か所のせいでフィッシュにならないときは、それが隅の1つと同じブロックにあるか調べます。候補を除外できるのはそのブロックだけです。</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Set aside the cells with many candidates, and count the digits of those that are left.</source>
        <translation>空きマスが8〜9個の行、列、ブロックを調べます。候補の多いマスを除き、残ったマスの数字を数えます。</translation>
    </message>
    <message>
        <source>When the same pair of candidates shows in four cells or more, walk from one to the next. Cells that are three steps apart must differ.</source>
        <translation>同じ候補のペアが4マス以上にあれば、順にたどります。3歩離れたマスには違う数字が入ります。</translation>
    </message>
    <message>
        <source>Choose a digit that has just two places in many rows, columns and boxes. Start at one such place, and follow every pair that leads on from it.</source>
        <translation>多くの行、列、ブロックで場所が2つだけの数字を選びます。その1か所から始め、つながるペアをすべてたどります。</translation>
    </message>
    <message>
        <source>It needs a digit that is placed once at most. Keep the rows in which it has up to four places, and look for four that avoid the same columns.</source>
        <translation>盤面に1個以下しかない数字が対象です。場所が4か所以下の行を残し、同じ列を避けている4行を探します。</translation>
    </message>
    <message>
        <source>Try a row, column or box that is quite empty. Look for four digits that are all missing from the same five cells.</source>
        <translation>すべて空きマスの行、列、ブロックを調べます。同じ5マスのどれにも入らない4つの数字を探します。</translation>
    </message>
    <message>
        <source>Near the end, notice when every empty cell has two candidates, except one. Of that cell&apos;s digits, find the one with three places in its row.</source>
        <translation>終盤で、1マスを除くすべての空きマスの候補が2つになっていないか注意します。そのマスの数字のうち、行に3か所あるものを探します。</translation>
    </message>
    <message>
        <source>Where a line crosses a box, look for two cells with four digits, or three with five. Then look for a cell with two of those in the line, and one with another two in the box.</source>
        <translation>ラインとブロックが交わる場所で、数字が4つの2マスか、5つの3マスを探します。次に、そのうち2つを持つマスをラインに、別の2つを持つマスをブロックに探します。</translation>
    </message>
    <message>
        <source>Show one digit, and find every row, column and box with just two places. Join these pairs wherever an end of one sees an end of another.</source>
        <translation>1つの数字を強調し、場所が2つだけの行、列、ブロックをすべて探します。端どうしが見えるペアをつなぎます。</translation>
    </message>
    <message>
        <source>Pick a cell with two candidates, and suppose that one is false. Follow what that forces through other such cells, until the first digit turns up again.</source>
        <translation>候補が2つのマスを選び、一方を偽と仮定します。最初の数字が再び現れるまで、同じようなマスで決まることをたどります。</translation>
    </message>
    <message>
        <source>Strong links are scarce, so start from them: cells with two candidates, and digits with two places. After each one, ask whether anything clashes with both ends so far.</source>
        <translation>強リンクは少ないので、そこから始めます。候補が2つのマスと、場所が2つの数字です。1つ進むごとに、両端のどちらとも矛盾する候補がないか確かめます。</translation>
    </message>
    <message>
        <source>A cell with two candidates is the smallest set. Start from one, and look nearby for a few cells, with one digit to spare, that have both of its digits.</source>
        <translation>候補が2つのマスは最小の組です。そこから始め、その2つの数字を含み、数字がマスより1つ多い数マスを近くに探します。</translation>
    </message>
    <message>
        <source>When an XY-Wing lacks a cell, see whether a small set could take its place. The middle set is often a single cell.</source>
        <translation>XY-Wingにマスが1つ足りないときは、小さな組で代わりにならないか調べます。中央の組は1マスのことがよくあります。</translation>
    </message>
    <message>
        <source>When a chain runs out of strong links, see whether its last digit is taken from a set with one digit to spare. Go on from any other digit of that set.</source>
        <translation>チェーンの強リンクが尽きたら、最後の数字が、数字の1つ多い組から除かれていないか調べます。その組のほかの数字から続けます。</translation>
    </message>
    <message>
        <source>Choose a cell with three candidates, or a digit with three places, among many strong links. Note what the first case rules out, and steer the others towards it.</source>
        <translation>強リンクの多いところで、候補が3つのマスか、場所が3つの数字を選びます。最初の場合で除外されるものを覚えておき、ほかの場合もそこへ導きます。</translation>
    </message>
    <message>
        <source>This is the last resort, and it has no drill. Suppose a candidate that would fill many cells at once, so that a contradiction comes soon.</source>
        <translation>これは最後の手段で、練習はありません。矛盾が早く出るように、多くのマスが一度に埋まる候補を仮定します。</translation>
    </message>
    <message>
        <source>When a fish has one line too many on either side, see whether a box holds the places of two of them.</source>
        <translation>フィッシュの線が1本多いときは、そのうち2本の場所が1つのブロックに収まらないか見てください。</translation>
    </message>
    <message>
        <source>Look at a digit with few places left. Take a row and a column that meet in an empty rectangle, and count how few houses cover them.</source>
        <translation>場所の少ない数字を見ます。空の長方形で交わる行と列を取り、いくつの並びで覆えるか数えてください。</translation>
    </message>
    <message>
        <source>Take a cell with three candidates as the stem. For each of them, look along its lines for a small set that also has the same further digit.</source>
        <translation>候補が3つのマスを茎にします。各候補について、共通のもう1つの数字を持つ小さな集合を線に沿って探します。</translation>
    </message>
    <message>
        <source>Look for a row and a column that are nearly full outside the box in which they cross, and that lack the same digits.</source>
        <translation>交わるブロックの外がほぼ埋まっていて、同じ数字が足りない行と列を探します。</translation>
    </message>
    <message>
        <source>Look for four corner boxes that each have three clues on a diagonal, with one clue of each at the corner of a rectangle.</source>
        <translation>初期数字が3つ斜めに並ぶ四隅のブロックで、各1つが長方形の角になっているものを探します。</translation>
    </message>
    <message>
        <source>Split the digits in two groups. Look for four or five rows whose clues are mostly of one group, and as many columns whose clues are mostly of the other.</source>
        <translation>数字を2組に分けます。初期数字が主に一方の組である4〜5行と、もう一方の組である同じ数の列を探します。</translation>
    </message>
    <message>
        <source>Look for three or four digits that are given mostly outside one band. In that band, seek two cells side by side with only those digits, and a clue next to a cell that has them in each other box.</source>
        <translation>主に1つのバンドの外に与えられている3〜4個の数字を探します。そのバンドで、その数字だけを持つ隣り合う2マスと、ほかの各ブロックでその数字を持つマスの隣の初期数字を探します。</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and for four boxes in which many cells have just those three candidates.</source>
        <translation>ほとんど与えられていない3つの数字と、その3候補だけのマスが多い4つのブロックを探します。</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>due</source>
        <extracomment>A lesson is due for practice. Keep it short.</extracomment>
        <translation>復習</translation>
    </message>
    <message>
        <source>Solved unaided: %1 of %2</source>
        <translation>自力で正解: %1 / %2</translation>
    </message>
    <message>
        <source>Learned, and due for practice</source>
        <translation>習得済み。復習の時期です</translation>
    </message>
    <message>
        <source>Learned. Practise it again on %1.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>習得済み。%1にもう一度練習しましょう。</translation>
    </message>
    <message>
        <source>Overlooked in a game, and due for practice</source>
        <translation>プレイ中に見落としました。復習の時期です</translation>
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
    <message>
        <source>Write one web page that plays the steps, and needs no other file.</source>
        <translation>ステップを再生する、ほかのファイルが不要な1つのウェブページを書き出します。</translation>
    </message>
    <message>
        <source>--html and --json cannot be used together.</source>
        <translation>--html と --json は同時に使えません。</translation>
    </message>
    <message>
        <source>Which solution to give: easiest (the default), or fewest, which has the fewest steps beyond singles, intersections and subsets.</source>
        <translation>出力する解き方: easiest（既定）、またはシングル・交差・サブセット以外のステップが最も少ないfewest。</translation>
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
    <message>
        <source>If {digit} is not in [extra:the fin], each of [base:these lines] needs its own {digit} at a crossing, so they supply every {digit} in [cover:the crossing lines].</source>
        <translation>{digit}が[extra:フィン]に入らなければ、[base:これらのライン]にはそれぞれ交点に{digit}が必要なので、[cover:交わるライン]の{digit}はすべて交点に入ります。</translation>
    </message>
    <message>
        <source>If it is in [extra:the fin], no other cell [extra:{inBox}] can be {digit}.</source>
        <translation>[extra:フィン]に入れば、[extra:{inBox}]のほかのマスに{digit}は入りません。</translation>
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
    <message>
        <source>Minutes</source>
        <translation>時間(分)</translation>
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
    <message>
        <source>Franken fish</source>
        <translation>フランケンフィッシュ</translation>
    </message>
    <message>
        <source>A fish with boxes among its houses. If all the places for a digit in N houses that share none of them lie in N other houses, the rest of those cannot hold it. With fins, only cells that see every fin lose the digit.</source>
        <translation>ブロックを含むフィッシュです。場所を共有しないN個の並びで、ある数字の場所がすべて別のN個の並びに収まれば、その残りのマスには入りません。ヒレがあるときは、すべてのヒレを見るマスだけから消えます。</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>ミュータントフィッシュ</translation>
    </message>
    <message>
        <source>A fish that mixes rows and columns among its base houses, or among its cover houses. The reason is that of every fish: N houses need the digit N times, and so use it up in the N houses that cover their places.</source>
        <translation>ベースかカバーに行と列が混ざるフィッシュです。理由はどのフィッシュとも同じで、N個の並びには数字がN回必要なので、その場所を覆うN個の並びで使い切ります。</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>デスブロッサム</translation>
    </message>
    <message>
        <source>Each candidate of a stem cell sees all of that digit in an almost locked set, its petal. Whichever is true, one petal loses a digit and needs all its others. If every petal has Z, a cell that sees all their Zs cannot be Z.</source>
        <translation>茎となるマスの各候補が、花びらと呼ぶほぼ確定した集合の同じ数字をすべて見ています。どれが正しくても、1枚の花びらが数字を1つ失い、残りがすべて必要になります。どの花びらにもZがあれば、そのすべてのZを見るマスはZではありません。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>ファイアワークス</translation>
    </message>
    <message>
        <source>A row and a column cross in a cell. A digit that has just one place on each outside that cell&apos;s box is in one of those two wings, or in the crossing. Three such digits fill the three cells. Two at each of two opposite corners fill four.</source>
        <translation>行と列が1つのマスで交わります。そのブロックの外で各線に場所が1つしかない数字は、その2つの翼か交点に入ります。そのような数字が3つあれば3マスが埋まります。向かい合う2つの角に2つずつあれば4マスが埋まります。</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>SKループ</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>マルチセクター・ロックトセット</translation>
    </message>
    <message>
        <source>A naked subset that spreads over many houses, known as MSLS. Take N cells where some rows cross some columns, and cover each digit&apos;s candidates there with as few houses as you can. If N such pairs of a digit and a house are enough, each digit leaves the rest of its house.</source>
        <translation>多くの並びにまたがる同盟で、MSLSと呼ばれます。いくつかの行と列が交わるNマスを取り、各数字の候補をできるだけ少ない並びで覆います。数字と並びの組がN個で足りれば、各数字はその並びの残りから消えます。</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>エグゾセ</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>トライダゴン</translation>
    </message>
    <message>
        <source>Four boxes in a rectangle each have three cells on a diagonal, and one diagonal slopes against the other three. Three digits cannot fill those twelve cells, so one of their other candidates, the guardians, is true. With several guardians, a net shows what they have in common.</source>
        <translation>長方形に並ぶ4つのブロックにそれぞれ斜めの3マスがあり、1つの斜めだけが逆向きです。3つの数字ではこの12マスを埋められないので、ほかの候補（ガーディアン）のどれかが正しくなります。ガーディアンが複数あるときは、ネットで共通する結果を示します。</translation>
    </message>
    <message>
        <source>Four filled cells form a rectangle in four boxes. The cells that share a box and a line with them form a loop of eight pairs. Cover their candidates with digits of the four lines and four boxes, most often two of each. If that takes as many digits as there are cells, each leaves the rest of its house.</source>
        <translation>埋まった4マスが4つのブロックで長方形を作ります。それらとブロックも線も共有するマスは8組のループになります。その候補を4本の線と4つのブロックの数字（多くは各2つ）で覆います。数字の数がマスの数と同じなら、各数字はその並びの残りから消えます。</translation>
    </message>
    <message>
        <source>Two base cells in one box and one line have three or four digits. If those digits are short of places on three crossing lines, each digit of the base must also be in one of two target cells in the neighbouring boxes. So the targets repeat the base. Each target&apos;s digit also comes again in its two mirror cells, in the other target&apos;s box.</source>
        <translation>同じブロックと線にある2つのベースのマスが3〜4個の数字を持ちます。3本の交差線でそれらの場所が足りなければ、ベースの各数字は隣のブロックにある2つのターゲットのどちらかにも入ります。ターゲットはベースと同じ数字になります。各ターゲットの数字は、もう一方のブロックにある2つのミラーのどちらかにも入ります。</translation>
    </message>
</context>
<context>
    <name>TraitSentences</name>
    <message>
        <source>quarter turn</source>
        <translation>90度回転</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>left-right mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>top-bottom mirror</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>diagonal from the top left</source>
        <translation>左上からの対角線</translation>
    </message>
    <message>
        <source>diagonal from the top right</source>
        <translation>右上からの対角線</translation>
    </message>
    <message numerus="yes">
        <source>The pattern of the %n clue(s) has no symmetry.</source>
        <translation>
            <numerusform>%n 個の初期数字の配置に対称性はありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Symmetry of the %n clue(s): %1.</source>
        <extracomment>%1 is a list such as &quot;half turn and left-right mirror&quot;.</extracomment>
        <translation>
            <numerusform>%n 個の初期数字の対称性: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a puzzle whose clues give exactly one solution can have redundant clues.</source>
        <translation>余分な初期数字がありうるのは、初期数字から解がちょうど1つに決まる問題だけです。</translation>
    </message>
    <message>
        <source>The puzzle is minimal: without any one clue it would have several solutions.</source>
        <translation>この問題は極小です。どの初期数字を除いても解が複数になります。</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) are redundant, and any one of them could go: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>%n 個の初期数字が余分で、どれか1つを除けます: %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a title such as &quot;Naked single&quot;, and %2 the sentences under it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n single(s)</source>
        <translation>
            <numerusform>シングル%n個</numerusform>
        </translation>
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
        <source>If [cover:{near}] is {digit}, the box&apos;s {digit} must be in [base:{kept}].</source>
        <extracomment>{kept} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>[cover:{near}]が{digit}なら、ブロックの{digit}は[base:{kept}]に入ります。</translation>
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
    <name>VerifyCommand</name>
    <message>
        <source>Check a chain in Eureka notation against each position.</source>
        <translation>Eureka記法のチェーンを各局面で検証します。</translation>
    </message>
    <message>
        <source>Entries and candidates in the input count, and the solution is not used. A chain that does not hold is an answer like any other, with status 0.</source>
        <translation>入力に含まれる記入済みの数字と候補を考慮し、解答は使いません。チェーンが成り立たない場合も通常の結果として扱い、終了ステータスは0です。</translation>
    </message>
    <message>
        <source>Print one JSON object a position.</source>
        <translation>局面ごとにJSONオブジェクトを1つ出力します。</translation>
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
    <name>WebPage</name>
    <message>
        <source>Puzzle %1</source>
        <translation>問題 %1</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, such as &quot;de&quot;.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>ライト／ダーク</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>チャプター</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>スペースキーで再生・一時停止します。左右の矢印キーで1ステップずつ動きます。</translation>
    </message>
    <message>
        <source>Watch the Steps</source>
        <translation>ステップを見る</translation>
    </message>
</context>
<context>
    <name>WebSection</name>
    <message>
        <source>The puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>Explain how to get one cell, or why a digit cannot go in it.</source>
        <translation>1つのマスの決め方、またはある数字がそこに入らない理由を説明します。</translation>
    </message>
    <message>
        <source>The answer is the shortest reasoning from each position, entries and candidates included. It places the cell&apos;s digit or, if you name a false one, removes that.</source>
        <translation>答えは、記入済みの数字と候補を含む各局面からの最短の推論です。マスの数字を確定するか、誤った数字を指定した場合はそれを除外します。</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>局面ごとに、各ステップの根拠を含むJSONオブジェクトを1つ出力します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell such as r4c2, or a cell and a digit such as r4c2=5.</source>
        <translation>「%1」は、r4c2のようなマスでも、r4c2=5のようなマスと数字でもありません。</translation>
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
    <name>WorkedSolution</name>
    <message>
        <source>Step {first}, a single: {placed}.</source>
        <extracomment>{placed} is a list such as &quot;r1c2 = 4, r5c5 = 9&quot;.</extracomment>
        <translation>ステップ {first}、シングル: {placed}。</translation>
    </message>
    <message>
        <source>Steps {first} to {last}, singles: {placed}.</source>
        <translation>ステップ {first}〜{last}、シングル: {placed}。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ%1：%2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardFooter</name>
    <message>
        <source>Type the clues row by row, with Space for a blank. You can also paste, or drop a file or a photo here.</source>
        <translation>初期数字を1行ずつ入力（空きマスはスペース）。貼り付けやファイル・写真のドロップも可能。</translation>
    </message>
    <message>
        <source>Watch From Here</source>
        <translation>ここから解説を見る</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, and press Enter when the board matches the picture.</source>
        <translation>数字を入力してマスを直し、盤面が画像と一致したらEnterキーを押してください。</translation>
    </message>
    <message>
        <source>Blue cells are where you paused, and red ones where you slipped.</source>
        <translation>青いマスは長考したところ、赤いマスはミスをしたところです。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardMenu</name>
    <message>
        <source>Enter the %1</source>
        <translation>%1を入力</translation>
    </message>
    <message>
        <source>Rub Out the %1</source>
        <translation>メモの%1を消す</translation>
    </message>
    <message>
        <source>Colour the %1</source>
        <translation>%1に色を付ける</translation>
    </message>
    <message>
        <source>&amp;Enter a Digit</source>
        <translation>数字を入力(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>メモ(&amp;P)</translation>
    </message>
    <message>
        <source>Cle&amp;ar</source>
        <translation>消去(&amp;A)</translation>
    </message>
    <message>
        <source>Why Not &amp;%1?</source>
        <translation>なぜ&amp;%1ではない？</translation>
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
    <message>
        <source>may be misread</source>
        <translation>誤読の可能性あり</translation>
    </message>
    <message>
        <source>corrected by the rules</source>
        <translation>ルールにより修正</translation>
    </message>
    <message>
        <source>passes the filter</source>
        <translation>フィルターに該当</translation>
    </message>
    <message>
        <source>asked about</source>
        <translation>質問の対象</translation>
    </message>
    <message>
        <source>after a pause</source>
        <translation>長考の後</translation>
    </message>
    <message>
        <source>after a slip</source>
        <translation>ミスの後</translation>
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
    <name>crosshatch::internal::ChapterSlider</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>ステップ%1：%2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CheckPanel</name>
    <message numerus="yes">
        <source>%n cell(s) with “?” could not be read for sure.</source>
        <translation>
            <numerusform>「?」の%nマスは確実には読み取れませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules of Sudoku corrected %n cell(s) with “!”.</source>
        <translation>
            <numerusform>「!」の%nマスは数独のルールで修正しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell is in doubt.</source>
        <translation>不確かなマスはありません。</translation>
    </message>
    <message>
        <source>Digits in italics were taken for a player&apos;s.</source>
        <translation>斜体の数字は、記入された数字として読み取りました。</translation>
    </message>
    <message>
        <source>Check the reading</source>
        <translation>読み取り結果の確認</translation>
    </message>
    <message>
        <source>Check page %L1</source>
        <translation>%L1ページの確認</translation>
    </message>
    <message>
        <source>Make It a Clue</source>
        <translation>初期数字にする</translation>
    </message>
    <message>
        <source>Not a Clue</source>
        <translation>初期数字ではない</translation>
    </message>
    <message>
        <source>It Matches</source>
        <translation>一致している</translation>
    </message>
    <message>
        <source>Tab goes to each.</source>
        <translation>Tabキーで順に移動できます。</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln Grid(s) Without Doubts</source>
        <translation>
            <numerusform>不確かなマスのない%Ln問を確定</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Doubt</source>
        <translation>次の要確認</translation>
    </message>
    <message>
        <source>Hints take the pencil marks as reminders.</source>
        <translation>ヒントはメモを覚え書きとして扱います。</translation>
    </message>
    <message>
        <source>Hints go on from the pencil marks.</source>
        <translation>ヒントはメモの続きから出します。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ChoiceControls</name>
    <message>
        <source>Filter by a cell or digit</source>
        <translation>マスまたは数字で絞り込む</translation>
    </message>
    <message>
        <source>Filter: r4c2 or 5</source>
        <extracomment>Examples of what can be typed in a filter. Name the cell as &quot;r%1c%2&quot; is translated.</extracomment>
        <translation>絞り込み: r4c2 や 5</translation>
    </message>
    <message>
        <source>Sort and Show</source>
        <extracomment>A button that opens the options of a list of steps</extracomment>
        <translation>並べ替えと表示</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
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
    <message>
        <source>There is no text or picture on the clipboard to paste.</source>
        <translation>クリップボードに貼り付けられるテキストも画像もありません。</translation>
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
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title of puzzle %L1:</source>
        <translation>問題 %L1 のタイトル:</translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>重複を探しています…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had been relabelled or rearranged.</source>
        <translation>
            <numerusform>そのうち %Ln 問は数字の付け替えや並べ替えによるものでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>%Ln 件のタイトルまたはコメントも一緒に削除されました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved puzzle(s) that had been typed over came back.</source>
        <translation>
            <numerusform>上書きされていた保存済みの%Ln問が元に戻りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no duplicates. Puzzles with different games, entries or pencil marks do not count.</source>
        <translation>重複はありません。ゲーム、記入した数字、メモが異なる問題は重複に数えません。</translation>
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
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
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
    <message>
        <source>Commands for the list</source>
        <translation>一覧のコマンド</translation>
    </message>
    <message>
        <source>Lift the filter</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Nothing matches. Type a number from 1 to %L1, words of a title, a level or a technique.</source>
        <translation>該当なし。1から%L1までの番号、タイトルの語句、難易度、解法のいずれかを入力してください。</translation>
    </message>
    <message>
        <source>Minutes: %1%</source>
        <translation>所要時間: %1%</translation>
    </message>
    <message>
        <source>SE ratings: %1%</source>
        <translation>SE評価値: %1%</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CommandFinder</name>
    <message>
        <source>No command matches.</source>
        <translation>該当するコマンドはありません。</translation>
    </message>
    <message>
        <source>Type a word, such as “print” or “pencil”</source>
        <translation>「印刷」「メモ」などの語句を入力</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Comparison</name>
    <message>
        <source>shift a row</source>
        <translation>行のずらし</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ComparisonButtons</name>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Row by Row</source>
        <translation>1行ずつ</translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation>左へずらす</translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation>右へずらす</translation>
    </message>
    <message>
        <source>Enter says yes. Or type what the original has, with 0 for a blank.</source>
        <translation>Enterキーで「はい」です。違う場合は元の問題の数字を入力します（空きマスは0）。</translation>
    </message>
    <message>
        <source>Next Row</source>
        <translation>次の行</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Previous Row</source>
        <translation>前の行</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>A further slip can also leave one solution. If you see another cell that differs, click it and type what the original has.</source>
        <translation>ほかに入力ミスがあっても、解が1つになることがあります。違うマスがあれば、クリックして元の問題の数字を入力してください。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerDialog</name>
    <message>
        <source>Mark the Corners</source>
        <translation>四隅を指定</translation>
    </message>
    <message>
        <source>Drag the four circles to the outer corners of the grid. Or choose one with Tab, and move it with the arrow keys.</source>
        <translation>4つの円を盤面の外側の角へドラッグします。Tabキーで選び、矢印キーで動かすこともできます。</translation>
    </message>
    <message>
        <source>Read the Grid</source>
        <translation>盤面を読み取る</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerEditor</name>
    <message>
        <source>The corners of the grid</source>
        <translation>盤面の四隅</translation>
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
    <name>crosshatch::internal::CourseContents</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseRecord</name>
    <message>
        <source>Your record of the course could not be stored. %1</source>
        <translation>講座の記録を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Your record of the course could not be read. It was set aside as %1.</source>
        <translation>講座の記録を読み込めませんでした。%1 として退避しました。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseWindow</name>
    <message>
        <source>Course</source>
        <translation>講座</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Lessons learned: %1 of %2</source>
        <translation>習得したレッスン: %1 / %2</translation>
    </message>
    <message>
        <source>Practise What Is &amp;Due</source>
        <translation>復習する(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>練習(&amp;P)</translation>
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
    <message>
        <source>Clear the cell</source>
        <translation>マスを消去</translation>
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
    <message>
        <source>read picture</source>
        <translation>画像の読み取り</translation>
    </message>
    <message>
        <source>change title</source>
        <translation>タイトルの変更</translation>
    </message>
    <message>
        <source>keep sorted order</source>
        <translation>並べ替えた順序の保持</translation>
    </message>
    <message>
        <source>add as a new puzzle</source>
        <translation>新しい問題として追加</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillBoard</name>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>候補%1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>印あり</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPad</name>
    <message>
        <source>Write</source>
        <translation>記入</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>強調</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPage</name>
    <message>
        <source>The next mark joins the last one in a group (or hold Shift)</source>
        <translation>次の印を直前の印と同じグループにします（Shiftキーでも可）</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>答えはこちらです。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>Right! Now try one unaided.</source>
        <translation>正解です！次は自力でやってみましょう。</translation>
    </message>
    <message>
        <source>S&amp;how Me</source>
        <translation>答えを見る(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>次の組(&amp;S)</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>次の場合(&amp;S)</translation>
    </message>
    <message>
        <source>Enter starts another drill.</source>
        <translation>Enterキーで次の練習を始めます。</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys. H gives a hint.</source>
        <translation>マスをクリックするか、矢印キーで移動します。Hキーでヒントが出ます。</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space. Enter checks, and H gives a hint.</source>
        <translation>マスをクリックするか、矢印キーで移動してスペースキーを押します。Enterキーで答え合わせ、Hキーでヒントです。</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it. Enter checks, and H gives a hint.</source>
        <translation>小さな数字をクリックするか、矢印キーでそのマスへ移動して入力します。Enterキーで答え合わせ、Hキーでヒントです。</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>答え合わせ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>消去(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Another Drill</source>
        <translation>別の練習(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>次のレッスン(&amp;N)</translation>
    </message>
    <message>
        <source>Use It in a &amp;Whole Puzzle</source>
        <translation>1問通して使ってみる(&amp;W)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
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
        <source>Solve It Myself</source>
        <translation>自分で解く</translation>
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
        <translation>ステップ %1 / %2</translation>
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
    <message>
        <source>Practise this</source>
        <translation>これを練習</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Q holds each step at its question. Escape leaves.</source>
        <translation>Page Down と Page Up で1ステップずつ進み、スペースで再生します。Q で各ステップを問いかけで止めます。Esc で終了します。</translation>
    </message>
    <message>
        <source>Choose a cell and type its digit. Space plays on.</source>
        <translation>マスを選んで数字を入力してください。スペースで再生を続けます。</translation>
    </message>
    <message>
        <source>The next single is yours.</source>
        <translation>次のシングルはあなたの番です。</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1手目 / %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>A file for Sudoku programs, such as .sdm or .sdk</source>
        <translation>.sdm や .sdk など、数独プログラム用のファイル</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>解答(&amp;S)</translation>
    </message>
    <message>
        <source>One line of 81 digits for each puzzle</source>
        <translation>問題ごとに81桁の1行</translation>
    </message>
    <message>
        <source>The &amp;list</source>
        <translation>リスト(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;web page</source>
        <translation>ウェブページ(&amp;W)</translation>
    </message>
    <message>
        <source>Plays the steps in any browser, without Crosshatch</source>
        <translation>Crosshatch がなくても、どのブラウザーでもステップを再生</translation>
    </message>
    <message>
        <source>A pi&amp;cture</source>
        <translation>画像(&amp;C)</translation>
    </message>
    <message>
        <source>The board as it is shown now, as PNG or SVG</source>
        <translation>いま表示している盤面を PNG または SVG で</translation>
    </message>
    <message>
        <source>PDF o&amp;r paper</source>
        <translation>PDF または紙(&amp;R)</translation>
    </message>
    <message>
        <source>Worksheets, solutions and worked solutions</source>
        <translation>ワークシート、解答、解き方</translation>
    </message>
    <message>
        <source>O&amp;f:</source>
        <translation>対象(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected puzzle(s)</source>
        <translation>
            <numerusform>選択した %Ln 問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln puzzle(s) listed, in that order</source>
        <translation>
            <numerusform>リストの %Ln 問（表示順）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln puzzle(s)</source>
        <translation>
            <numerusform>全 %Ln 問</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle on the board</source>
        <translation>盤面の問題</translation>
    </message>
    <message>
        <source>Titles, levels and times, as CSV for a spreadsheet</source>
        <translation>タイトル、レベル、所要時間を表計算用の CSV で</translation>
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
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>%Ln 問を %1 にエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Puzzles</source>
        <translation>問題のエクスポート</translation>
    </message>
    <message>
        <source>Export Solutions</source>
        <translation>解答のエクスポート</translation>
    </message>
    <message>
        <source>Lists of solutions</source>
        <translation>解答のリスト</translation>
    </message>
    <message>
        <source>%1 list</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 リスト</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>リストのエクスポート</translation>
    </message>
    <message>
        <source>Tables for spreadsheets</source>
        <translation>表計算用の表</translation>
    </message>
    <message>
        <source>A web page takes at most %L1 puzzles. Select some in the list.</source>
        <translation>ウェブページに入るのは %L1 問までです。リストでいくつか選択してください。</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 ステップ</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>ウェブページのエクスポート</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>%1 cannot take these puzzles without losing something. Export under another name.</source>
        <translation>%1 にこれらの問題を書き込むと、失われるものがあります。別の名前でエクスポートしてください。</translation>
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
    <name>crosshatch::internal::FindField</name>
    <message>
        <source>Find or filter…</source>
        <translation>検索・絞り込み…</translation>
    </message>
    <message>
        <source>Type a puzzle&apos;s number, words of its title, a level or a technique</source>
        <translation>問題の番号、タイトルの語句、難易度、解法のいずれかを入力</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み条件</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FloatingControls</name>
    <message>
        <source>Stop presenting (Escape)</source>
        <translation>プレゼンテーションを終了 (Esc)</translation>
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
    <message>
        <source>fill in %1</source>
        <translation>%1の確定</translation>
    </message>
    <message>
        <source>colour in %1</source>
        <translation>%1の色付け</translation>
    </message>
    <message>
        <source>clear colours</source>
        <translation>色の消去</translation>
    </message>
    <message>
        <source>remove wrong digits</source>
        <translation>間違った数字の消去</translation>
    </message>
    <message>
        <source>take digits from picture</source>
        <translation>画像の数字の取り込み</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>複数のマス</translation>
    </message>
    <message>
        <source>apply the step</source>
        <translation>ステップの適用</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>%1の変更</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameActions</name>
    <message>
        <source>Tell More</source>
        <translation>もっと</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameOffers</name>
    <message>
        <source>You have played this puzzle before. Each game is kept.</source>
        <translation>この問題は以前にも解いています。どの盤面も保存されています。</translation>
    </message>
    <message>
        <source>This is your own game. The position that came with the puzzle stays as it is.</source>
        <translation>これは自分の盤面です。問題に付いていた局面はそのまま残ります。</translation>
    </message>
    <message>
        <source>Back to That Position</source>
        <translation>その局面に戻る</translation>
    </message>
    <message>
        <source>My Finished Game</source>
        <translation>解き終えた盤面</translation>
    </message>
    <message numerus="yes">
        <source>My Game With %n Cell(s) to Go</source>
        <translation>
            <numerusform>残り%nマスの盤面</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the position that you opened or pasted. Your own game of the puzzle is kept too.</source>
        <translation>これは開いた、または貼り付けた局面です。この問題の自分の盤面も保存されています。</translation>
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
    <message>
        <source>Type in your digits</source>
        <translation>数字を続けて入力</translation>
    </message>
    <message>
        <source>Copy your grid row by row, with Space for a blank. A key on a clue only moves on.</source>
        <translation>盤面を1行ずつ写してください。空きマスはスペースキーです。初期数字のマスでは次へ進むだけです。</translation>
    </message>
    <message>
        <source>Press Escape when you have finished.</source>
        <translation>終わったらEscキーを押してください。</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>色付け</translation>
    </message>
    <message>
        <source>Click a pencil mark, or type its digit, to colour it.</source>
        <translation>メモをクリックするか、その数字を入力すると色が付きます。</translation>
    </message>
    <message>
        <source>No cell passes the filter. Escape turns it off.</source>
        <translation>フィルターに該当するマスはありません。Escキーで解除できます。</translation>
    </message>
    <message>
        <source>The framed cells pass the filter. Escape turns it off.</source>
        <translation>枠の付いたマスがフィルターに該当します。Escキーで解除できます。</translation>
    </message>
    <message>
        <source>Begun on paper? Press T to type in your digits.</source>
        <translation>紙で解きかけなら、Tキーで自分の数字を続けて入力できます。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameTimer</name>
    <message>
        <source>Time spent on this puzzle</source>
        <translation>この問題にかけた時間</translation>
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
    <message>
        <source>Gentle, for beginners</source>
        <translation>入門（はじめての人向け）</translation>
    </message>
    <message>
        <source>Typical ti&amp;me:</source>
        <translation>標準的な時間(&amp;M):</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>time</comment>
        <translation>指定なし</translation>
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
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>The shortest contradiction is being sought.</source>
        <translation>いちばん短い矛盾を探しています。</translation>
    </message>
    <message>
        <source>You have rubbed out the true digit in [removed:{cells}], so hints pass over your marks there.</source>
        <translation>[removed:{cells}]では正しい数字をメモから消しているため、ヒントはそこのメモを使いません。</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>間違いの理由</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LessonPage</name>
    <message>
        <source>Another &amp;Example</source>
        <translation>別の例(&amp;E)</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>はじめに</translation>
    </message>
    <message>
        <source>Press Next or the Right arrow key for each sentence.</source>
        <translation>「次へ」か右矢印キーで1文ずつ進みます。</translation>
    </message>
    <message>
        <source>&amp;Now You Try</source>
        <translation>やってみる(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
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
        <source>Mark the Corners…</source>
        <translation>四隅を指定…</translation>
    </message>
    <message>
        <source>Pasting has stopped the reading of %1.</source>
        <translation>貼り付けたため、%1 の読み込みを中止しました。</translation>
    </message>
    <message>
        <source>These corners gave no sound puzzle. Correct its cells, or undo it and mark the corners again.</source>
        <translation>この四隅では正しい問題になりませんでした。マスを直すか、元に戻して四隅を指定し直してください。</translation>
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
    <message>
        <source>Find My Typo</source>
        <translation>入力ミスを探す</translation>
    </message>
    <message>
        <source>Compare with the Original</source>
        <translation>元の問題と見比べる</translation>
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
    <message>
        <source>Check</source>
        <extracomment>The tab of the mode in which a puzzle is compared with the picture that it was read from</extracomment>
        <translation>照合</translation>
    </message>
    <message>
        <source>Compare it with its picture</source>
        <translation>元の画像と見比べます</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NewGames</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>問題を作成しています…</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>新しいゲーム</translation>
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
    <name>crosshatch::internal::PathChoices</name>
    <message>
        <source>Looking for the fewest steps…</source>
        <translation>最短の手順を探しています…</translation>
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
        <source>List every step that applies to the position shown</source>
        <translation>表示中の局面で使えるステップをすべて表示します</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>見るだけにする</translation>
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
    <name>crosshatch::internal::Presenter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>問題 %L1</translation>
    </message>
    <message>
        <source>Held at each question</source>
        <translation>問いかけごとに停止</translation>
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
    <message>
        <source>PDF documents</source>
        <translation>PDF 文書</translation>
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
    <message>
        <source>&amp;Heading:</source>
        <translation>見出し(&amp;H):</translation>
    </message>
    <message>
        <source>A line for a &amp;name</source>
        <translation>名前の記入欄(&amp;N)</translation>
    </message>
    <message>
        <source>Le&amp;vels</source>
        <translation>レベル(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;My entries and pencil marks</source>
        <translation>自分の入力とメモ(&amp;M)</translation>
    </message>
    <message>
        <source>Only the ha&amp;rder steps</source>
        <translation>難しいステップのみ(&amp;R)</translation>
    </message>
    <message>
        <source>N&amp;umber them from 1, as printed</source>
        <translation>印刷順に1から番号を付ける(&amp;U)</translation>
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
    <message>
        <source>None so far. The puzzles are still being rated.</source>
        <translation>今のところ該当なし。難易度を判定中です。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Quiz</name>
    <message>
        <source>That cell is filled</source>
        <translation>そのマスは埋まっています</translation>
    </message>
    <message>
        <source>Choose an empty cell, and type its digit.</source>
        <translation>空いているマスを選んで、数字を入力してください。</translation>
    </message>
    <message>
        <source>[placed:Right!]</source>
        <translation>[placed:正解！]</translation>
    </message>
    <message>
        <source>[placed:Right, that can be placed too!]</source>
        <translation>[placed:正解、そこも決まります！]</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>それは違います</translation>
    </message>
    <message>
        <source>Not yet certain</source>
        <translation>まだ決まりません</translation>
    </message>
    <message>
        <source>No single places {digit} there. [base:{cell}] could also be [base:{others}].</source>
        <translation>そこに{digit}を決めるシングルはありません。[base:{cell}]には[base:{others}]も入れます。</translation>
    </message>
    <message>
        <source>Nothing blocks it yet, but [removed:{digit} in {cell}] would lead to a dead end.</source>
        <translation>今は妨げるものがありませんが、[removed:{cell}に{digit}]を入れると行き詰まります。</translation>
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
        <source>Watch It Being Solved</source>
        <translation>解く様子を見る</translation>
    </message>
    <message>
        <source>To change a clue, go to Enter (F2).</source>
        <translation>問題の数字を変えるには、入力（F2）に切り替えます。</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReasoningDialog</name>
    <message>
        <source>Check My Reasoning</source>
        <translation>自分の推論を確認</translation>
    </message>
    <message>
        <source>&amp;Draw on the board:</source>
        <translation>盤面に描く(&amp;D):</translation>
    </message>
    <message>
        <source>Or paste Eureka &amp;notation:</source>
        <translation>またはEureka記法を貼り付け(&amp;N):</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>A chain for each case</source>
        <translation>場合ごとのチェーン</translation>
    </message>
    <message>
        <source>A pattern of cells</source>
        <translation>マスのパターン</translation>
    </message>
    <message>
        <source>A pattern of candidates</source>
        <translation>候補のパターン</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>ALSの組</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space.</source>
        <translation>マスをクリックするか、矢印キーで移動してスペースキーを押します。</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it.</source>
        <translation>小さな数字をクリックするか、矢印キーでそのマスへ移動して入力します。</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>次の組(&amp;S)</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>次の場合(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>答え合わせ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>グループ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>消去(&amp;E)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Do the &amp;Basics</source>
        <translation>基本解法を使う(&amp;B)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecapPanel</name>
    <message>
        <source>Where the time went</source>
        <translation>時間がかかったところ</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>You overlooked this several times, so it became due in the course.</source>
        <translation>何度か見落としたため、コースの復習対象になりました。</translation>
    </message>
    <message>
        <source>Slips and help</source>
        <translation>ミスとヒント</translation>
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
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Apply This Repair</source>
        <translation>この修正を適用</translation>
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
    <message>
        <source>%1 has no place for titles, as other programs need it plain. A .txt list has.</source>
        <translation>%1 はほかのプログラムが読めるよう、タイトルを保存できません。.txt のリストなら保存できます。</translation>
    </message>
    <message>
        <source>Save With Titles…</source>
        <translation>タイトル付きで保存…</translation>
    </message>
    <message>
        <source>Save the titles, entries or pencil marks in another file?</source>
        <translation>タイトル、記入した数字、メモを別のファイルに保存しますか？</translation>
    </message>
    <message>
        <source>You have changed many clues of puzzle %L1.</source>
        <translation>問題%L1の初期数字を多く変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>You have changed many clues of %Ln puzzle(s).</source>
        <translation>
            <numerusform>%Ln問の初期数字を多く変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add as a New Puzzle</source>
        <translation>新しい問題として追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add as New Puzzles</source>
        <translation>新しい問題として追加(&amp;A)</translation>
    </message>
    <message>
        <source>%1 has no room for them, and they will be lost otherwise.</source>
        <translation>%1 には含められないため、保存しないと失われます。</translation>
    </message>
    <message>
        <source>Add it as a new puzzle to keep the old one too. Replace deletes the old one from %1.</source>
        <translation>新しい問題として追加すれば、元の問題も残ります。置き換えると、元の問題は %1 から削除されます。</translation>
    </message>
    <message>
        <source>Add them as new puzzles to keep the old ones too. Replace deletes the old ones from %1.</source>
        <translation>新しい問題として追加すれば、元の問題も残ります。置き換えると、元の問題は %1 から削除されます。</translation>
    </message>
    <message>
        <source>Save as .sdk…</source>
        <translation>.sdk として保存…</translation>
    </message>
    <message>
        <source>The game on the board belongs to another puzzle or file, so it was not written. Crosshatch remembers it.</source>
        <translation>表示中の盤面は別の問題またはファイルのものなので、書き込みませんでした。Crosshatch が記憶しています。</translation>
    </message>
    <message>
        <source>Add It as a New Puzzle</source>
        <translation>新しい問題として追加</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes. Crosshatch remembers your games in any case.</source>
        <translation>上書きするとその変更は失われます。ゲームはどちらの場合も Crosshatch に保存されています。</translation>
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
    <message>
        <source>Select several cells, when solving</source>
        <translation>複数のマスを選択（自分で解くとき）</translation>
    </message>
    <message>
        <source>Move and keep the selection</source>
        <translation>選択を保ったまま移動</translation>
    </message>
    <message>
        <source>Add the cell to the selection, or take it out</source>
        <translation>マスを選択に追加、または選択から外す</translation>
    </message>
    <message>
        <source>Open the cell&apos;s menu, when solving</source>
        <translation>マスのメニューを開く（自分で解くとき）</translation>
    </message>
    <message>
        <source>Clue or not, when checking a picture</source>
        <translation>初期数字かどうかの切り替え（画像の照合中）</translation>
    </message>
    <message>
        <source>Next cell in doubt, when checking a picture</source>
        <translation>次の要確認のマスへ（画像の照合中）</translation>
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
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%nステップ</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose %1</source>
        <extracomment>%1 is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>%1と仮定</translation>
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
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>With the steps that you chose</source>
        <translation>選んだステップを使用</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>チャプター</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StraightenedView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>まっすぐに補正した画像</translation>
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
    <name>crosshatch::internal::ToolActions</name>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation>数字の代わりにメモを書く</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ToolTray</name>
    <message>
        <source>Colour cells</source>
        <translation>マスの色</translation>
    </message>
    <message>
        <source>Colour pencil marks</source>
        <translation>メモの色</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Type in my digits</source>
        <translation>自分の数字を続けて入力</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TopBar</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>The puzzle&apos;s number, and how many there are</extracomment>
        <translation>%L1 / %L2</translation>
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
        <source>No Unfinished Games</source>
        <translation>解きかけの問題はありません</translation>
    </message>
    <message>
        <source>continue a game</source>
        <translation>続きから解く</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <extracomment>%1 is the name of a file, and %2 a number.</extracomment>
        <translation>%1、問題%2</translation>
    </message>
    <message>
        <source>Older Games</source>
        <translation>以前の盤面</translation>
    </message>
    <message>
        <source>From a position in no file</source>
        <translation>ファイルにない局面から</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>easier with a pattern: %1</source>
        <extracomment>%1 is a technique, such as &quot;Exocet&quot;</extracomment>
        <translation>パターンで易しくなる: %1</translation>
    </message>
    <message>
        <source>Level, the time that people typically take, and hardest technique</source>
        <translation>難易度、標準的な所要時間、最も難しい解法</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::WaysIn</name>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Watch an Example</source>
        <translation>例題の解説を見る</translation>
    </message>
    <message>
        <source>Or</source>
        <extracomment>Between the digit pad and the other ways to begin</extracomment>
        <translation>または</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>前回の続き</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
</context>
</TS>
