<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Continue a Game</source>
        <translation>&amp;Continuar una partida</translation>
    </message>
    <message>
        <source>Appen&amp;d File…</source>
        <translation>Aña&amp;dir archivo…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export So&amp;lutions…</source>
        <translation>Exportar so&amp;luciones…</translation>
    </message>
    <message>
        <source>Save Pic&amp;ture…</source>
        <translation>Guardar i&amp;magen…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>&amp;Imprimir o guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>Copiar c&amp;omo</translation>
    </message>
    <message>
        <source>One &amp;Line (.sdm)</source>
        <translation>Una &amp;línea (.sdm)</translation>
    </message>
    <message>
        <source>Nine &amp;Rows (.sdk)</source>
        <translation>Nueve &amp;filas (.sdk)</translation>
    </message>
    <message>
        <source>&amp;Simple Sudoku (.ss)</source>
        <translation>&amp;Simple Sudoku (.ss)</translation>
    </message>
    <message>
        <source>&amp;Pencil-Mark Grid</source>
        <translation>Cuadrícula de &amp;candidatos</translation>
    </message>
    <message>
        <source>All &amp;Digits Shown, on One Line</source>
        <translation>Todos los &amp;dígitos visibles, en una línea</translation>
    </message>
    <message>
        <source>Link to Sudoku&amp;Wiki</source>
        <translation>Enlace a Sudoku&amp;Wiki</translation>
    </message>
    <message>
        <source>Link to Sudoku &amp;Exchange</source>
        <translation>Enlace a Sudoku E&amp;xchange</translation>
    </message>
    <message>
        <source>Copy Pic&amp;ture</source>
        <translation>Copiar &amp;imagen</translation>
    </message>
    <message>
        <source>Copy St&amp;eps</source>
        <translation>Copiar pa&amp;sos</translation>
    </message>
    <message>
        <source>Copy &amp;Step</source>
        <translation>Copiar el &amp;paso</translation>
    </message>
    <message>
        <source>Copy &amp;All Steps</source>
        <translation>Copiar &amp;todos los pasos</translation>
    </message>
    <message>
        <source>Copy Step in &amp;Eureka Notation</source>
        <translation>Copiar el paso en notación &amp;Eureka</translation>
    </message>
    <message>
        <source>Copy All Steps in Eureka &amp;Notation</source>
        <translation>Copiar todos los pasos en &amp;notación Eureka</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Select All Puzzles</source>
        <translation>&amp;Seleccionar todos los sudokus</translation>
    </message>
    <message>
        <source>&amp;Insert Cell, Shifting Right</source>
        <translation>I&amp;nsertar casilla y desplazar a la derecha</translation>
    </message>
    <message>
        <source>Delete Cell, Shifting &amp;Left</source>
        <translation>&amp;Eliminar casilla y desplazar a la izquierda</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Puzzle List</source>
        <translation>&amp;Lista de sudokus</translation>
    </message>
    <message>
        <source>&amp;Step List</source>
        <translation>Lista de &amp;pasos</translation>
    </message>
    <message>
        <source>Show &amp;Candidates</source>
        <translation>Mostrar &amp;candidatos</translation>
    </message>
    <message>
        <source>&amp;Reduce Motion</source>
        <translation>&amp;Reducir el movimiento</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>C&amp;olores</translation>
    </message>
    <message>
        <source>As the De&amp;sktop</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Alto contraste</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Sudoku</translation>
    </message>
    <message>
        <source>Enter &amp;Clues</source>
        <translation>Poner &amp;datos</translation>
    </message>
    <message>
        <source>Mend the Entr&amp;y</source>
        <translation>&amp;Corregir la entrada</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>Sudoku &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>Sudoku an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Go to Puzzle…</source>
        <translation>&amp;Ir al sudoku…</translation>
    </message>
    <message>
        <source>&amp;Add Puzzle</source>
        <translation>&amp;Añadir sudoku</translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation>Añadir un e&amp;jemplo</translation>
    </message>
    <message>
        <source>Genera&amp;te Puzzles…</source>
        <translation>&amp;Generar sudokus…</translation>
    </message>
    <message>
        <source>&amp;Insert Puzzle Before</source>
        <translation>I&amp;nsertar sudoku antes</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Move to…</source>
        <translation>&amp;Mover a…</translation>
    </message>
    <message>
        <source>Remove Dup&amp;licates</source>
        <translation>&amp;Quitar duplicados</translation>
    </message>
    <message>
        <source>&amp;Export Selection…</source>
        <translation>E&amp;xportar la selección…</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Observar</translation>
    </message>
    <message>
        <source>&amp;Watch the Steps</source>
        <translation>&amp;Observar los pasos</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>&amp;Next Whole Step</source>
        <translation>&amp;Siguiente paso entero</translation>
    </message>
    <message>
        <source>Pre&amp;vious Whole Step</source>
        <translation>A&amp;nterior paso entero</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Volver al &amp;inicio</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>Ver &amp;solución</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más &amp;rápido</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Play On Through the &amp;Collection</source>
        <translation>Seguir por toda la &amp;colección</translation>
    </message>
    <message>
        <source>Pa&amp;th Options</source>
        <translation>O&amp;pciones del camino</translation>
    </message>
    <message>
        <source>Natural &amp;order</source>
        <translation>&amp;Orden natural</translation>
    </message>
    <message>
        <source>&amp;Naked singles first</source>
        <translation>Des&amp;nudos primero</translation>
    </message>
    <message>
        <source>&amp;Hidden singles first</source>
        <translation>&amp;Ocultos primero</translation>
    </message>
    <message>
        <source>&amp;All techniques</source>
        <translation>&amp;Todas las técnicas</translation>
    </message>
    <message>
        <source>Singles onl&amp;y</source>
        <translation>Solo úni&amp;cos</translation>
    </message>
    <message>
        <source>&amp;Chosen techniques…</source>
        <translation>Técnicas &amp;elegidas…</translation>
    </message>
    <message>
        <source>S&amp;kip Over Singles</source>
        <translation>Sa&amp;ltar los únicos</translation>
    </message>
    <message>
        <source>&amp;All Steps Here</source>
        <translation>Todos los pasos a&amp;quí</translation>
    </message>
    <message>
        <source>Watch On From T&amp;his Step</source>
        <translation>Se&amp;guir desde este paso</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>Solve It &amp;Myself</source>
        <translation>&amp;Resolverlo yo</translation>
    </message>
    <message>
        <source>&amp;Take Over From Here</source>
        <translation>&amp;Seguir yo desde aquí</translation>
    </message>
    <message>
        <source>&amp;Back to My Game</source>
        <translation>&amp;Volver a mi partida</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Lápiz</translation>
    </message>
    <message>
        <source>&amp;Fill In All Pencil Marks</source>
        <translation>Rellenar todas las &amp;notas</translation>
    </message>
    <message>
        <source>Mark M&amp;istakes</source>
        <translation>&amp;Marcar errores</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>R&amp;einiciar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de te&amp;clado</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>&amp;Técnicas</translation>
    </message>
    <message>
        <source>&amp;About Crosshatch</source>
        <translation>&amp;Acerca de Crosshatch</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
    <message>
        <source>There is not enough memory for so many puzzles.</source>
        <translation>No hay memoria suficiente para tantos sudokus.</translation>
    </message>
    <message>
        <source>That is a device or a pipe, not a file.</source>
        <translation>Es un dispositivo o una tubería, no un archivo.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is 2 GiB.</source>
        <translation>El archivo es demasiado grande: el límite es de 2 GiB.</translation>
    </message>
    <message numerus="yes">
        <source>There are too many puzzles: the window&apos;s limit is %Ln. The command line has none.</source>
        <translation>
            <numerusform>Hay demasiados sudokus: el límite de la ventana es %Ln. La línea de comandos no tiene límite.</numerusform>
            <numerusform>Hay demasiados sudokus: el límite de la ventana es %Ln. La línea de comandos no tiene límite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 is a whole sentence that says what is wrong.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>Page {number}</source>
        <translation>Página {number}</translation>
    </message>
    <message>
        <source>Puzzle %1, step by step</source>
        <translation>Sudoku %1, paso a paso</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>Puzzle %1 (no solution)</source>
        <translation>Sudoku %1 (sin solución)</translation>
    </message>
    <message>
        <source>Solution %1 (one of several)</source>
        <translation>Solución %1 (una de varias)</translation>
    </message>
    <message>
        <source>Puzzle %1 (several solutions)</source>
        <translation>Sudoku %1 (varias soluciones)</translation>
    </message>
</context>
<context>
    <name>ChainSentences</name>
    <message>
        <source>[base:{cells}] can only be [base:{digits}]. Try each in turn.</source>
        <extracomment>{cells} is one cell, {digits} a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}] solo puede ser un [base:{digits}]. Prueba los casos uno por uno.</translation>
    </message>
    <message>
        <source>{inHouse}, {digits} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;, {digits} one digit</extracomment>
        <translation>{inHouse}, el {digits} solo puede ir en [base:{cells}]. Prueba los casos uno por uno.</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Así solo queda [base:{cells} para el {digit}] {inHouse}.</translation>
    </message>
    <message>
        <source>That leaves [base:{cells} with only {digit}].</source>
        <extracomment>{cells} is one cell</extracomment>
        <translation>Así, [base:a {cells} solo le queda el {digit}].</translation>
    </message>
    <message>
        <source>Then [cover:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, which has just been given another digit</extracomment>
        <translation>Entonces [cover:{cells} no puede ser un {digit}].</translation>
    </message>
    <message>
        <source>That contradicts what we supposed, so [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Eso contradice lo que supusimos, así que [base:el {digit} está en {cells}].</translation>
    </message>
    <message>
        <source>So either [base:{digit} is in {cells}] after all, or [base:{lastDigit} is in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Así que, o bien [base:el {digit} sí está en {cells}], o bien [base:el {lastDigit} está en {lastCells}].</translation>
    </message>
    <message>
        <source>Either way, [base:{cell} is {digits}], and nothing else.</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>En ambos casos, [base:{cell} es un {digits}], y nada más.</translation>
    </message>
    <message>
        <source>In one case {cell} is [base:{own}], and in the other it sees [base:{digit}].</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation>En un caso {cell} es un [base:{own}], y en el otro ve un [base:{digit}].</translation>
    </message>
    <message>
        <source>We are back at the start, so the chain is a loop: either all of this is so, or every statement in it is reversed. What follows holds both ways.</source>
        <translation>Hemos vuelto al principio, así que la cadena es un bucle: o todo esto es cierto, o se cumple lo contrario de cada afirmación. Lo que sigue vale en ambos casos.</translation>
    </message>
    <message>
        <source>Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is one cell, {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>[base:En {cells} solo cabe un {digits}], lo que descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Suppose that [cover:{digit} is {notInCells}].</source>
        <translation>Supón que [cover:el {digit} {notInCells}].</translation>
    </message>
    <message>
        <source>One of these cases is true, and each rules out [removed:{candidates}].</source>
        <translation>Uno de estos casos es cierto, y todos descartan [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Case {number} of {count}: suppose [base:{cell} is {digit}].</source>
        <translation>Caso {number} de {count}: supón que [base:{cell} es un {digit}].</translation>
    </message>
    <message>
        <source>Without [cover:{lost}], {set} must have [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>Sin el [cover:{lost}], {set} tiene que llevar [base:el {digit} en {cells}].</translation>
    </message>
    <message>
        <source>This {digit} [cover:rules out {cells}] {inHouse}.</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>Este {digit} [cover:descarta {cells}] {inHouse}.</translation>
    </message>
    <message>
        <source>So whether we supposed rightly or not, [base:{digit} is in {allCells}].</source>
        <extracomment>{allCells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Sea cierta o no la suposición, [base:el {digit} está en {allCells}].</translation>
    </message>
    <message>
        <source>{set} must hold {digits}, which rules out [removed:{candidates}].</source>
        <extracomment>{set} is a letter, {digits} one digit or more</extracomment>
        <translation>{set} tiene que contener {digits}, lo que descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>[base:{cells} is {digit}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells} es un {digit}], lo que descarta [removed:{candidates}].</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Say what is wrong with each puzzle, and how it could be mended.</source>
        <translation>Dice qué falla en cada sudoku y cómo podría corregirse.</translation>
    </message>
    <message>
        <source>Repairs are listed likeliest first. Each one, applied alone, gives a puzzle with exactly one solution.</source>
        <translation>Las correcciones más probables van primero. Cada una, por sí sola, da un sudoku con exactamente una solución.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle.</source>
        <translation>Imprime un objeto JSON por sudoku.</translation>
    </message>
</context>
<context>
    <name>ColouringSentences</name>
    <message>
        <source>A cell that sees both colours cannot be {digit} either way.</source>
        <translation>Una casilla que vea los dos colores no puede ser un {digit} en ningún caso.</translation>
    </message>
    <message>
        <source>Follow {digit} through the rows, columns and boxes where it has just two places.</source>
        <translation>Sigue el {digit} por las filas, columnas y cajas en las que solo tiene dos lugares.</translation>
    </message>
    <message>
        <source>Exactly one end of each link is {digit}, so it is either in [base:{first}], or else in [cover:{second}].</source>
        <translation>Exactamente un extremo de cada enlace es un {digit}, así que está o bien en [base:{first}], o bien en [cover:{second}].</translation>
    </message>
    <message>
        <source>Follow the cells that can only be {digits}.</source>
        <translation>Sigue las casillas que solo pueden ser un {digits}.</translation>
    </message>
    <message>
        <source>Linked cells see each other and must differ, so one digit is in [base:{first}], and the other in [cover:{second}].</source>
        <translation>Las casillas enlazadas se ven entre sí y tienen que ser distintas, así que un número está en [base:{first}], y el otro en [cover:{second}].</translation>
    </message>
    <message>
        <source>A cell that sees both colours sees both digits.</source>
        <translation>Una casilla que vea los dos colores ve los dos números.</translation>
    </message>
    <message>
        <source>But [removed:{cells}] are together {inHouse}, so theirs is the wrong colour.</source>
        <translation>Pero [removed:{cells}] están juntas {inHouse}, así que su color es el incorrecto.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>For help, run: %1</source>
        <translation>Para ver la ayuda, ejecuta: %1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>There is no command or file called &apos;%1&apos;.</source>
        <translation>No hay ningún comando ni archivo llamado &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Write to FILE, which is replaced whole or not at all.</source>
        <translation>Escribe en FILE, que se reemplaza entero o no se toca.</translation>
    </message>
    <message>
        <source>A file of puzzles, the 81 characters of one, or - for standard input (the default).</source>
        <translation>Un archivo de sudokus, los 81 caracteres de uno, o - para la entrada estándar (por defecto).</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Usage: crosshatch [FILE | PUZZLE]
       crosshatch COMMAND [OPTION...] [INPUT...]

A Sudoku solver that shows its reasoning. Without a command, it opens its window.

Commands, each with its own --help:
%1</source>
        <extracomment>%1 is the list of commands, each on its own line.</extracomment>
        <translation>Uso: crosshatch [FILE | PUZZLE]
     crosshatch COMMAND [OPTION...] [INPUT...]

Un solucionador de sudokus que muestra su razonamiento. Sin comando, abre su ventana.

Comandos, cada uno con su propio --help:
%1</translation>
    </message>
    <message>
        <source>Usage: %1
%2
Example:
  %3
</source>
        <extracomment>%1 is how to call the command, %2 its description and options, and %3 an example.</extracomment>
        <translation>Uso: %1
%2
Ejemplo:
  %3
</translation>
    </message>
    <message>
        <source>There is no display for the window. For the commands that need none, run: %1</source>
        <translation>No hay pantalla para la ventana. Para ver las órdenes que no la necesitan, ejecuta: %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) done</source>
        <translation>
            <numerusform>%Ln sudoku procesado</numerusform>
            <numerusform>%Ln sudokus procesados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) done (%1%)</source>
        <translation>
            <numerusform>%Ln sudoku procesado (%1 %)</numerusform>
            <numerusform>%Ln sudokus procesados (%1 %)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Write the puzzles in another format.</source>
        <translation>Escribe los sudokus en otro formato.</translation>
    </message>
    <message>
        <source>Only the clues are written. The format of the input is found from its content.</source>
        <translation>Solo se escriben los números dados. El formato de la entrada se deduce de su contenido.</translation>
    </message>
    <message>
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation>El formato de salida: sdm (por defecto), sdk o ss.</translation>
    </message>
</context>
<context>
    <name>EnterTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>escribir el %1 en %2</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>borrar %1</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>add an example</source>
        <translation>añadir un ejemplo</translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message>
        <source>Reading the rest of the file…</source>
        <translation>Leyendo el resto del archivo…</translation>
    </message>
    <message>
        <source>%1 holds just the puzzles, without titles, comments or unreadable lines.</source>
        <translation>%1 contiene solo los sudokus, sin títulos, comentarios ni líneas ilegibles.</translation>
    </message>
    <message>
        <source>Entries or pencil marks were left out of %1. A new .sdk file can hold them.</source>
        <translation>En %1 no se han incluido tus números ni tus notas. Un archivo .sdk nuevo puede guardarlos.</translation>
    </message>
    <message>
        <source>Your entries and pencil marks were left out of %1. Crosshatch remembers them, and an .sdk file can hold them.</source>
        <translation>Tus números y notas no se han incluido en %1. Crosshatch los recuerda, y un archivo .sdk puede guardarlos.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Puzzle list</source>
        <translation>Lista de sudokus</translation>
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
        <translation>Cuadrícula de candidatos</translation>
    </message>
    <message>
        <source>Puzzle files</source>
        <translation>Archivos de sudokus</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>FileSentences</name>
    <message numerus="yes">
        <source>The puzzle has %n cell(s), but needs 81.</source>
        <translation>
            <numerusform>El sudoku tiene %n casilla, pero necesita 81.</numerusform>
            <numerusform>El sudoku tiene %n casillas, pero necesita 81.</numerusform>
        </translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to a number, and its digits are lost. Format the column as text and enter it again.</source>
        <translation>Una hoja de cálculo ha redondeado el sudoku como si fuera un número y sus cifras se han perdido. Da formato de texto a la columna y vuelve a escribirlo.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but needs 9.</source>
        <translation>
            <numerusform>La fila tiene %n casilla, pero necesita 9.</numerusform>
            <numerusform>La fila tiene %n casillas, pero necesita 9.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), but needs 9.</source>
        <translation>
            <numerusform>La cuadrícula tiene %n fila, pero necesita 9.</numerusform>
            <numerusform>La cuadrícula tiene %n filas, pero necesita 9.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved game is damaged, or comes from a version that is not supported.</source>
        <translation>La partida guardada está dañada o procede de una versión no compatible.</translation>
    </message>
    <message>
        <source>The line is too long: the limit is 1 MiB.</source>
        <translation>La línea es demasiado larga: el límite es de 1 MiB.</translation>
    </message>
    <message>
        <source>The line is far too long: the limit is 1 MiB. Nothing after it was read.</source>
        <translation>La línea supera con mucho el límite de 1 MiB. No se ha leído nada después de ella.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut off here. Nothing after it was read.</source>
        <translation>El XML está dañado o cortado aquí. No se ha leído nada a partir de este punto.</translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Latin-1, or UTF-16 with a byte order mark.</source>
        <translation>No es un archivo de texto en UTF-8, Latin-1 ni UTF-16 con marca de orden de bytes.</translation>
    </message>
    <message>
        <source>No puzzle found.</source>
        <translation>No se ha encontrado ningún sudoku.</translation>
    </message>
    <message>
        <source>Unexpected character %1: a cell is a digit or a dot.</source>
        <translation>Carácter inesperado %1: una casilla es una cifra o un punto.</translation>
    </message>
    <message>
        <source>Unexpected character %1 at position %2: a cell is a digit or a dot.</source>
        <extracomment>%2 counts the characters of a line of text, not the columns of the grid.</extracomment>
        <translation>Carácter inesperado %1 en la posición %2: una casilla es una cifra o un punto.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>You have no permission to read the file.</source>
        <translation>No tienes permiso para leer el archivo.</translation>
    </message>
    <message>
        <source>The disk is full: no space is left.</source>
        <translation>El disco está lleno: no queda espacio.</translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation>Has agotado tu cuota de disco.</translation>
    </message>
    <message>
        <source>The file would be too large for the disk or for the limit on file size.</source>
        <translation>El archivo sería demasiado grande para el disco o para el límite de tamaño de archivo.</translation>
    </message>
    <message>
        <source>The folder does not exist.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only: you have no permission to write there.</source>
        <translation>El archivo o su carpeta es de solo lectura: no tienes permiso para escribir ahí.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>El disco es de solo lectura.</translation>
    </message>
    <message>
        <source>That is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <extracomment>%1 is the operating system&apos;s own message.</extracomment>
        <translation>El sistema informa: %1.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <extracomment>%1 is a file within an archive or a sheet of a workbook, and %2 a whole sentence.</extracomment>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>A cell holds &apos;%1&apos;, but must hold one digit or be blank.</source>
        <translation>Una casilla contiene «%1», pero debe contener una sola cifra o estar vacía.</translation>
    </message>
    <message>
        <source>The puzzle has %1 cells: %2x%2 is not supported, only 9x9.</source>
        <translation>El sudoku tiene %1 casillas: no se admite %2x%2, solo 9x9.</translation>
    </message>
    <message>
        <source>The puzzle is a variant with further rules. Only classic Sudoku is supported.</source>
        <translation>Es una variante con reglas adicionales. Solo se admite el sudoku clásico.</translation>
    </message>
    <message>
        <source>It is ambiguous where the grid starts, because of the empty rows or columns around it. Write 0 in its blank cells.</source>
        <translation>No queda claro dónde empieza la cuadrícula, por las filas o columnas vacías que la rodean. Escribe 0 en sus casillas vacías.</translation>
    </message>
    <message>
        <source>The %1 link or code is damaged or cut off.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>El enlace o código de %1 está dañado o cortado.</translation>
    </message>
    <message>
        <source>This %1 link or code does not spell out its clues, and cannot be read. Export the puzzle there as 81 digits.</source>
        <extracomment>%1 is the name of a program or a web site.</extracomment>
        <translation>Este enlace o código de %1 no detalla sus números dados y no se puede leer. Exporta allí el sudoku como 81 cifras.</translation>
    </message>
    <message>
        <source>The JSON is damaged or cut off here. Nothing after it was read.</source>
        <translation>El JSON está dañado o cortado aquí. No se ha leído nada a partir de este punto.</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut off, or packed in an unknown way.</source>
        <translation>El archivo comprimido está dañado o cortado, o usa un método de compresión desconocido.</translation>
    </message>
    <message>
        <source>The archive needs a password. Unpack it first.</source>
        <translation>El archivo comprimido necesita una contraseña. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels. Nothing after it was read.</source>
        <translation>El anidamiento es demasiado profundo: el límite es de %1 niveles. No se ha leído nada a partir de este punto.</translation>
    </message>
    <message>
        <source>The document is too large: the limit for its kind is %1 MiB.</source>
        <translation>El documento es demasiado grande: el límite para su tipo es de %1 MiB.</translation>
    </message>
    <message>
        <source>The archive unpacks to too much: the limit is %1 MiB. Unpack it first.</source>
        <translation>El contenido del archivo comprimido es demasiado grande: el límite es de %1 MiB. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than %1 MiB without a puzzle. Nothing after that was read.</source>
        <translation>El archivo comprimido contiene más de %1 MiB seguidos sin ningún sudoku. No se ha leído nada a partir de ese punto.</translation>
    </message>
    <message>
        <source>%1 files cannot be read. Save the puzzles as text, .csv or .xlsx, or pack them as .zip or .gz.</source>
        <extracomment>%1 is a file&apos;s extension, such as .ods.</extracomment>
        <translation>Los archivos %1 no se pueden leer. Guarda los sudokus como texto, .csv o .xlsx, o comprímelos como .zip o .gz.</translation>
    </message>
    <message>
        <source>The name of the file or of its folder is not valid UTF-8. Rename it.</source>
        <translation>El nombre del archivo o de su carpeta no es UTF-8 válido. Cámbialo.</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its layout or its blanks are not understood. Write it as 81 digits, with 0 for a blank.</source>
        <translation>Esto parece un sudoku, pero no se entiende su disposición o sus casillas vacías. Escríbelo como 81 cifras, con 0 para cada casilla vacía.</translation>
    </message>
    <message>
        <source>This is a solution, and no puzzle could be read beside it. Write the puzzle as 81 digits, with 0 for a blank.</source>
        <translation>Esto es una solución, y no se pudo leer ningún sudoku junto a ella. Escribe el sudoku como 81 cifras, con 0 para cada casilla vacía.</translation>
    </message>
    <message>
        <source>The puzzle has only 80 cells if its last dot ends the sentence. Put it on a line of its own.</source>
        <translation>El sudoku solo tiene 80 casillas si su último punto cierra la frase. Ponlo en una línea aparte.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Make new puzzles, as .sdm lines.</source>
        <translation>Crea sudokus nuevos, como líneas .sdm.</translation>
    </message>
    <message>
        <source>Each has exactly one solution. A request that is impossible or too rare ends with a message.</source>
        <translation>Cada uno tiene exactamente una solución. Una petición imposible o demasiado rara termina con un mensaje.</translation>
    </message>
    <message>
        <source>How many puzzles to make. The default is 1.</source>
        <translation>Cuántos sudokus crear. Por defecto, 1.</translation>
    </message>
    <message>
        <source>One of easy, medium, hard, expert and extreme.</source>
        <translation>easy, medium, hard, expert o extreme.</translation>
    </message>
    <message>
        <source>The hardest technique that each needs, such as x-wing.</source>
        <translation>La técnica más difícil que necesita cada uno, como x-wing.</translation>
    </message>
    <message>
        <source>The pattern of the clues: none (the default) or rotate180.</source>
        <translation>La disposición de los datos: none (por defecto) o rotate180.</translation>
    </message>
    <message>
        <source>A number that gives the same puzzles on every machine.</source>
        <translation>Un número que da los mismos sudokus en cualquier equipo.</translation>
    </message>
</context>
<context>
    <name>GenerationSentences</name>
    <message>
        <source>A puzzle whose hardest technique is “%1” is rated %2, never %3.</source>
        <extracomment>%1 is a technique; %2 and %3 are levels</extracomment>
        <translation>Un sudoku cuya técnica más difícil es «%1» tiene el nivel %2, nunca %3.</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found none.</source>
        <translation>Esos sudokus son demasiado raros: una búsqueda larga no encontró ninguno.</translation>
    </message>
    <message>
        <source>Such puzzles are too rare: a long search found only %1 of %2.</source>
        <translation>Esos sudokus son demasiado raros: una búsqueda larga solo encontró %1 de %2.</translation>
    </message>
</context>
<context>
    <name>HelpActions</name>
    <message>
        <source>About Crosshatch</source>
        <translation>Acerca de Crosshatch</translation>
    </message>
    <message>
        <source>Crosshatch %1

A Sudoku solver that shows its reasoning.
Languages other than English are machine-translated.</source>
        <translation>Crosshatch %1

Un solucionador de sudokus que muestra su razonamiento.
Los idiomas distintos del inglés son traducciones automáticas.</translation>
    </message>
</context>
<context>
    <name>HintsCommand</name>
    <message>
        <source>List every step that is available in each position.</source>
        <translation>Enumera todos los pasos posibles en cada posición.</translation>
    </message>
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count.</source>
        <translation>Los más fáciles van primero y no se aplica ninguno. Se tienen en cuenta los números escritos y los candidatos de la entrada.</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>Imprime un objeto JSON por posición, con la justificación de cada paso.</translation>
    </message>
    <message>
        <source>List only these techniques, separated by commas: %1.</source>
        <extracomment>%1 is a list of technique ids, which are not translated.</extracomment>
        <translation>Enumera solo estas técnicas, separadas por comas: %1.</translation>
    </message>
    <message>
        <source>There is no technique &apos;%1&apos;. Choose from %2.</source>
        <extracomment>%1 is what the user gave, and %2 a list such as &quot;a, b or c&quot;.</extracomment>
        <translation>No existe la técnica &apos;%1&apos;. Elige %2.</translation>
    </message>
    <message>
        <source>No step is available.</source>
        <translation>No hay ningún paso posible.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>Use N threads. The default is one for each processor.</source>
        <translation>Usa N hilos. Por defecto, uno por procesador.</translation>
    </message>
    <message>
        <source>--%1 must be %2, not &apos;%3&apos;.</source>
        <extracomment>%1 is an option&apos;s name, %2 a list such as &quot;a, b or c&quot;, and %3 what the user gave.</extracomment>
        <translation>--%1 debe ser %2, no &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <extracomment>%1 is an option&apos;s name, and %4 what the user gave.</extracomment>
        <translation>--%1 debe ser un número entero entre %2 y %3, no &apos;%4&apos;.</translation>
    </message>
    <message>
        <source>--output needs the name of a file.</source>
        <translation>--output necesita el nombre de un archivo.</translation>
    </message>
    <message>
        <source>%1 was left as it is, so that what could not be read is not lost.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>%1 se ha dejado como estaba, para no perder lo que no se pudo leer.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in itself: &quot;Deutsch&quot;, not &quot;Englisch&quot;</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LockedSetSentences</name>
    <message>
        <source>So {set} holds [cover:{digits}].</source>
        <extracomment>{digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>Así que {set} contiene un [cover:{digits}].</translation>
    </message>
    <message>
        <source>So each set holds one of these two digits, and all its others.</source>
        <translation>Así que cada conjunto contiene uno de estos dos números, y todos los demás que admite.</translation>
    </message>
    <message>
        <source>Their places for [cover:{digit}] all lie {inHouse}, so {one} or {other} lacks it.</source>
        <extracomment>{one} and {other} are the letters of sets</extracomment>
        <translation>Sus lugares para el [cover:{digit}] están todos {inHouse}, así que falta en {one} o en {other}.</translation>
    </message>
    <message>
        <source>If {middle} holds [cover:{digit}], {outer} cannot, as their places for it all lie {inHouse}. Then {outer} holds [base:{end}].</source>
        <extracomment>{middle} and {outer} are the letters of sets</extracomment>
        <translation>Si {middle} contiene el [cover:{digit}], {outer} no, porque sus lugares en ambos están todos {inHouse}. Entonces {outer} contiene el [base:{end}].</translation>
    </message>
    <message>
        <source>So {first} or {last} holds [base:{digit}, in {allCells}].</source>
        <extracomment>{first} and {last} are the letters of sets. {allCells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>Así que {first} o {last} contiene [base:el {digit}, en {allCells}].</translation>
    </message>
    <message>
        <source>So {first} has [base:{digit} in {cells}], or else {last} has [base:{lastDigit} in {lastCells}].</source>
        <extracomment>{cells} and {lastCells} are each one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Así que, o bien {first} lleva [base:el {digit} en {cells}], o bien {last} lleva [base:el {lastDigit} en {lastCells}].</translation>
    </message>
</context>
<context>
    <name>NetSentences</name>
    <message>
        <source>That is impossible, so [removed:{cell} is not {digit}].</source>
        <translation>Eso es imposible, así que [removed:{cell} no es un {digit}].</translation>
    </message>
    <message>
        <source>Assumption</source>
        <translation>Suposición</translation>
    </message>
    <message>
        <source>If this leads to a contradiction, it must be wrong.</source>
        <translation>Si esto lleva a una contradicción, tiene que ser falso.</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is {digit}].</source>
        <translation>Supón que [extra:{cell} es un {digit}].</translation>
    </message>
    <message>
        <source>Suppose [extra:{cell} is not {digit}].</source>
        <translation>Supón que [extra:{cell} no es un {digit}].</translation>
    </message>
    <message>
        <source>That forces {placements}.</source>
        <extracomment>{placements} is a list such as &quot;r1c2 = 4 and r5c2 = 7&quot;</extracomment>
        <translation>Eso obliga a poner {placements}.</translation>
    </message>
    <message numerus="yes">
        <source>That forces %n single(s), one after another.</source>
        <translation>
            <numerusform>Eso fuerza %n único.</numerusform>
            <numerusform>Eso fuerza %n únicos, uno tras otro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n step(s), one after another.</source>
        <translation>
            <numerusform>Eso fuerza %n paso.</numerusform>
            <numerusform>Eso fuerza %n pasos, uno tras otro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among them, %n further assumption(s) must be tried and refuted.</source>
        <translation>
            <numerusform>Por el camino hay que probar y refutar %n suposición más.</numerusform>
            <numerusform>Por el camino hay que probar y refutar %n suposiciones más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then no digit is left for [focus:{cell}].</source>
        <translation>Entonces no queda ningún número para [focus:{cell}].</translation>
    </message>
    <message>
        <source>Then {digit} has no place left [focus:{inHouse}].</source>
        <translation>Entonces al {digit} no le queda ningún lugar [focus:{inHouse}].</translation>
    </message>
    <message>
        <source>This rests on step {steps}.</source>
        <extracomment>{steps} holds numbers such as 7.2</extracomment>
        <translation>Esto se apoya en el paso {steps}.</translation>
    </message>
    <message>
        <source>This rests on steps {steps}.</source>
        <translation>Esto se apoya en los pasos {steps}.</translation>
    </message>
</context>
<context>
    <name>OutcomeSentences</name>
    <message>
        <source>No clues yet</source>
        <translation>Aún no hay datos</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · one solution</source>
        <translation>
            <numerusform>%n dato · una solución</numerusform>
            <numerusform>%n datos · una solución</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) · more than one solution</source>
        <translation>
            <numerusform>%n dato · más de una solución</numerusform>
            <numerusform>%n datos · más de una solución</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>No solution · clues clash</source>
        <translation>Sin solución · datos en conflicto</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>The grid is already full, and every digit is right.</source>
        <translation>La cuadrícula ya está llena y todos los números son correctos.</translation>
    </message>
    <message numerus="yes">
        <source>[placed:The grid is full] after %n step(s).</source>
        <translation>
            <numerusform>[placed:La cuadrícula está completa] tras %n paso.</numerusform>
            <numerusform>[placed:La cuadrícula está completa] tras %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Más de una solución</translation>
    </message>
    <message>
        <source>The open cells can be filled in more than one way, so no reasoning can finish this puzzle. A clue may be missing.</source>
        <translation>Las casillas vacías se pueden rellenar de más de una forma, así que ningún razonamiento puede terminar este sudoku. Quizá falte un número dado.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>The next steps are still being worked out.</source>
        <translation>Aún se están calculando los siguientes pasos.</translation>
    </message>
    <message>
        <source>No more singles</source>
        <translation>No quedan únicos</translation>
    </message>
    <message>
        <source>No further step</source>
        <translation>No hay más pasos</translation>
    </message>
    <message>
        <source>No cell has only one digit left, and no digit has only one place.</source>
        <translation>A ninguna casilla le queda un solo número, y ningún número tiene un solo lugar.</translation>
    </message>
    <message>
        <source>None of the techniques allowed applies here.</source>
        <translation>Ninguna de las técnicas permitidas sirve aquí.</translation>
    </message>
    <message>
        <source>A digit stands twice in a row, column or box: see [removed:{cells}].</source>
        <translation>Un número se repite en una fila, columna o caja: mira [removed:{cells}].</translation>
    </message>
    <message>
        <source>Every way to fill the open cells ends in a clash.</source>
        <translation>Todas las formas de rellenar las casillas vacías acaban en un conflicto.</translation>
    </message>
    <message>
        <source>At least one of the digits that we started from must be wrong.</source>
        <translation>Al menos uno de los números de partida tiene que estar mal.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>This is the only way to fill the grid.</source>
        <translation>Esta es la única forma de rellenar la cuadrícula.</translation>
    </message>
    <message>
        <source>One of several solutions</source>
        <translation>Una de varias soluciones</translation>
    </message>
    <message>
        <source>The grid can also be filled in other ways. A proper puzzle has only one.</source>
        <translation>La cuadrícula también se puede rellenar de otras formas. Un sudoku bien hecho solo tiene una.</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle is sound: it has exactly one solution, but harder techniques are needed for the %n open cell(s).</source>
        <translation>
            <numerusform>El sudoku es correcto: tiene exactamente una solución, pero hacen falta técnicas más difíciles para %n casilla vacía.</numerusform>
            <numerusform>El sudoku es correcto: tiene exactamente una solución, pero hacen falta técnicas más difíciles para las %n casillas vacías.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>Cannot write to standard output. %1</source>
        <extracomment>%1 is a sentence that gives the cause.</extracomment>
        <translation>No se puede escribir en la salida estándar. %1</translation>
    </message>
    <message>
        <source>Cannot write %1. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that gives the cause.</extracomment>
        <translation>No se puede escribir %1. %2</translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation>Eso descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Set {set} ({cells}) is {digits}.</source>
        <extracomment>{set} is a letter, {cells} one cell, and {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>El conjunto {set} ({cells}) es un {digits}.</translation>
    </message>
    <message>
        <source>Set {set} ({cells}) holds all but one of {digits}.</source>
        <extracomment>{set} is a letter. There is one digit more than there are cells.</extracomment>
        <translation>El conjunto {set} ({cells}) contiene los números {digits}, salvo uno.</translation>
    </message>
    <message>
        <source>A cell that sees both cannot be {digit}.</source>
        <extracomment>Cells see each other if they share a row, column or box</extracomment>
        <translation>Una casilla que vea ambas no puede ser un {digit}.</translation>
    </message>
    <message>
        <source>A cell that sees them all cannot be {digit}.</source>
        <translation>Una casilla que las vea todas no puede ser un {digit}.</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digit}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Así que [extra:{cells} tiene que ser un {digit}].</translation>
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
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>the top-left box</source>
        <translation>la caja superior izquierda</translation>
    </message>
    <message>
        <source>the top-middle box</source>
        <translation>la caja superior central</translation>
    </message>
    <message>
        <source>the top-right box</source>
        <translation>la caja superior derecha</translation>
    </message>
    <message>
        <source>the middle-left box</source>
        <translation>la caja central izquierda</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>la caja central</translation>
    </message>
    <message>
        <source>the middle-right box</source>
        <translation>la caja central derecha</translation>
    </message>
    <message>
        <source>the bottom-left box</source>
        <translation>la caja inferior izquierda</translation>
    </message>
    <message>
        <source>the bottom-middle box</source>
        <translation>la caja inferior central</translation>
    </message>
    <message>
        <source>the bottom-right box</source>
        <translation>la caja inferior derecha</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>in the top-left box</source>
        <translation>en la caja superior izquierda</translation>
    </message>
    <message>
        <source>in the top-middle box</source>
        <translation>en la caja superior central</translation>
    </message>
    <message>
        <source>in the top-right box</source>
        <translation>en la caja superior derecha</translation>
    </message>
    <message>
        <source>in the middle-left box</source>
        <translation>en la caja central izquierda</translation>
    </message>
    <message>
        <source>in the centre box</source>
        <translation>en la caja central</translation>
    </message>
    <message>
        <source>in the middle-right box</source>
        <translation>en la caja central derecha</translation>
    </message>
    <message>
        <source>in the bottom-left box</source>
        <translation>en la caja inferior izquierda</translation>
    </message>
    <message>
        <source>in the bottom-middle box</source>
        <translation>en la caja inferior central</translation>
    </message>
    <message>
        <source>in the bottom-right box</source>
        <translation>en la caja inferior derecha</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>en la fila %1</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>en la columna %1</translation>
    </message>
    <message>
        <source>{one} and {last}</source>
        <translation>{one} y {last}</translation>
    </message>
    <message>
        <source>{list} and {last}</source>
        <translation>{list} y {last}</translation>
    </message>
    <message>
        <source>{one} or {eight}</source>
        <extracomment>{eight} is the digit 8, before which Spanish has another word for &quot;or&quot;</extracomment>
        <translation>{one} u {eight}</translation>
    </message>
    <message>
        <source>{list} or {eight}</source>
        <translation>{list} u {eight}</translation>
    </message>
    <message>
        <source>{one} or {last}</source>
        <translation>{one} o {last}</translation>
    </message>
    <message>
        <source>{list} or {last}</source>
        <translation>{list} o {last}</translation>
    </message>
    <message>
        <source>{digit}</source>
        <extracomment>A digit as a subject or an object, with an article if your language wants one</extracomment>
        <translation>el {digit}</translation>
    </message>
    <message>
        <source>not in {cell}</source>
        <extracomment>Follows &quot;4 is&quot;</extracomment>
        <translation>no está en {cell}</translation>
    </message>
    <message>
        <source>{others}, {cell}</source>
        <extracomment>Adds a cell to {others} in &quot;not in {others} or {last}&quot;</extracomment>
        <translation>{others}, ni en {cell}</translation>
    </message>
    <message>
        <source>not in {others} or {last}</source>
        <extracomment>Follows &quot;4 is&quot;. {others} is one cell or more.</extracomment>
        <translation>no está en {others} ni en {last}</translation>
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
        <translation>en las filas {numbers}</translation>
    </message>
    <message>
        <source>in columns {numbers}</source>
        <translation>en las columnas {numbers}</translation>
    </message>
    <message>
        <source>{digits} in {cells}</source>
        <extracomment>Both are lists</extracomment>
        <translation>{digits} en {cells}</translation>
    </message>
    <message>
        <source>{one}, and {last}</source>
        <extracomment>Ends a list whose items hold lists of their own</extracomment>
        <translation>{one}, y {last}</translation>
    </message>
    <message>
        <source>{list}, and {last}</source>
        <translation>{list}, y {last}</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>Lay the puzzles out as a PDF, in black and white.</source>
        <translation>Maqueta los sudokus en un PDF, en blanco y negro.</translation>
    </message>
    <message>
        <source>--output is required. The paper is A4, or Letter where the locale measures in inches.</source>
        <translation>--output es obligatorio. El papel es A4, o Carta si la configuración regional mide en pulgadas.</translation>
    </message>
    <message>
        <source>Puzzles on a page: 1 (the default), 2, 4 or 6.</source>
        <translation>Sudokus por página: 1 (por defecto), 2, 4 o 6.</translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation>Añade páginas con las soluciones.</translation>
    </message>
    <message>
        <source>Add a worked solution of each puzzle, with a picture of every step.</source>
        <translation>Añade la solución paso a paso de cada sudoku, con una imagen por paso.</translation>
    </message>
    <message>
        <source>Name the PDF file with --output.</source>
        <translation>Indica el archivo PDF con --output.</translation>
    </message>
    <message>
        <source>The PDF could not be made.</source>
        <translation>No se ha podido crear el PDF.</translation>
    </message>
    <message>
        <source>%1 is a file of puzzles. Give the PDF another name.</source>
        <translation>%1 es un archivo de sudokus. Ponle otro nombre al PDF.</translation>
    </message>
</context>
<context>
    <name>PuzzleFileGuard</name>
    <message>
        <source>%1 names a file of puzzles. Choose another name.</source>
        <translation>%1 es el nombre de un archivo de sudokus. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Rate each puzzle on the SE scale.</source>
        <translation>Puntúa cada sudoku en la escala SE.</translation>
    </message>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>Cada registro da una línea, con tabuladores entre el sudoku, su puntuación, su nivel y su técnica más difícil. A un sudoku que no tiene exactamente una solución le sigue &quot;Unsolvable&quot; o &quot;Multiple solutions&quot;, y un registro ilegible da &quot;Invalid&quot;.</translation>
    </message>
</context>
<context>
    <name>RatingNames</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
</context>
<context>
    <name>RepairSentences</name>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>There is nothing to mend.</source>
        <translation>No hay nada que corregir.</translation>
    </message>
    <message>
        <source>Wrong digit</source>
        <translation>Número equivocado</translation>
    </message>
    <message>
        <source>One clue too many</source>
        <translation>Un dato de más</translation>
    </message>
    <message>
        <source>Clue left out</source>
        <translation>Falta un dato</translation>
    </message>
    <message>
        <source>Clue one cell off</source>
        <translation>Dato en la casilla de al lado</translation>
    </message>
    <message>
        <source>Neighbours swapped</source>
        <translation>Vecinos intercambiados</translation>
    </message>
    <message>
        <source>Blank missed</source>
        <translation>Falta un hueco</translation>
    </message>
    <message>
        <source>Blank typed twice</source>
        <translation>Hueco repetido</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln solution(s)</source>
        <translation>
            <numerusform>Más de %Ln solución</numerusform>
            <numerusform>Más de %Ln soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>%Ln solución</numerusform>
            <numerusform>%Ln soluciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A proper puzzle has only one. These differ in [extra:%n cell(s)].</source>
        <translation>
            <numerusform>Un sudoku correcto solo tiene una. Estas difieren en [extra:%n casilla].</numerusform>
            <numerusform>Un sudoku correcto solo tiene una. Estas difieren en [extra:%n casillas].</numerusform>
        </translation>
    </message>
    <message>
        <source>No clues clash, but the grid cannot be completed.</source>
        <translation>No hay datos en conflicto, pero la cuadrícula no se puede completar.</translation>
    </message>
    <message numerus="yes">
        <source>[removed:%n clue(s)] clash.</source>
        <translation>
            <numerusform>Hay [removed:%n dato] en conflicto.</numerusform>
            <numerusform>Hay [removed:%n datos] en conflicto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues in [removed:{cells}] clash.</source>
        <translation>Los datos de [removed:{cells}] están en conflicto.</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle needs at least %n clue(s).</source>
        <translation>
            <numerusform>Un sudoku necesita al menos %n dato.</numerusform>
            <numerusform>Un sudoku necesita al menos %n datos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No single slip explains this, so there may be several. Compare the grid with the original, row by row.</source>
        <translation>Ningún error lo explica por sí solo, así que puede haber varios. Compara la cuadrícula con el original, fila por fila.</translation>
    </message>
    <message>
        <source>Look in the original for a clue that you left out.</source>
        <translation>Busca en el original un dato que hayas omitido.</translation>
    </message>
    <message>
        <source>No cell stands out. Compare the repairs with the original.</source>
        <translation>Ninguna casilla destaca. Compara las correcciones con el original.</translation>
    </message>
    <message>
        <source>First compare [witness:{cells}] with the original.</source>
        <translation>Compara primero [witness:{cells}] con el original.</translation>
    </message>
    <message>
        <source>First compare the cells [witness:from {first} to {last}] with the original.</source>
        <translation>Compara primero las casillas [witness:de {first} a {last}] con el original.</translation>
    </message>
    <message>
        <source>Change the {old} in {first} to {new}.</source>
        <extracomment>{first}, {last} and {added} are cells, {old} and {new} digits</extracomment>
        <translation>Cambia el {old} de {first} por un {new}.</translation>
    </message>
    <message>
        <source>Remove the {old} from {first}.</source>
        <translation>Quita el {old} de {first}.</translation>
    </message>
    <message>
        <source>Put {new} in {first}.</source>
        <translation>Pon un {new} en {first}.</translation>
    </message>
    <message>
        <source>Move the {old} from {first} to {last}.</source>
        <translation>Mueve el {old} de {first} a {last}.</translation>
    </message>
    <message>
        <source>Swap {first} and {last}.</source>
        <translation>Intercambia {first} y {last}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell right.</source>
        <translation>Mueve los datos de {first} a {last} una casilla a la derecha.</translation>
    </message>
    <message>
        <source>Move the {old} in {first} one cell left, and put {new} in {added}.</source>
        <translation>Mueve el {old} de {first} una casilla a la izquierda y pon un {new} en {added}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left, and put {new} in {added}.</source>
        <translation>Mueve los datos de {first} a {last} una casilla a la izquierda y pon un {new} en {added}.</translation>
    </message>
    <message>
        <source>Move the clues from {first} to {last} one cell left.</source>
        <translation>Mueve los datos de {first} a {last} una casilla a la izquierda.</translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation>Contradicción</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>What can go in [focus:{cell}]?</source>
        <translation>¿Qué puede ir en la [focus:{cell}]?</translation>
    </message>
    <message numerus="yes">
        <source>Its row, column and box already hold [witness:{digits}].</source>
        <translation>
            <numerusform>Su fila, su columna y su caja ya contienen el [witness:{digits}].</numerusform>
            <numerusform>Su fila, su columna y su caja ya contienen los números [witness:{digits}].</numerusform>
        </translation>
    </message>
    <message>
        <source>[removed:No digit is left] for this cell.</source>
        <translation>[removed:No queda ningún número] para esta casilla.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Where can {digit} go [focus:{inHouse}]?</source>
        <translation>¿Dónde puede ir el {digit} [focus:{inHouse}]?</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out {cells}.</source>
        <translation>El [witness:{digit} {inHouses}] descarta {cells}.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out {cells}.</source>
        <translation>Los [witness:{digit} {inHouses}] descartan {cells}.</translation>
    </message>
    <message>
        <source>[removed:No place is left] for {digit}.</source>
        <translation>[removed:No queda ningún lugar] para el {digit}.</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Only one cell is still open.</source>
        <translation>Solo queda una casilla vacía.</translation>
    </message>
    <message>
        <source>So [placed:{cell} is {digit}].</source>
        <translation>Así que [placed:en la {cell} va el {digit}].</translation>
    </message>
    <message>
        <source>Step {steps} ruled out [removed:{candidates}].</source>
        <translation>El paso {steps} descartó [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Steps {steps} ruled out [removed:{candidates}].</source>
        <translation>Los pasos {steps} descartaron [removed:{candidates}].</translation>
    </message>
    <message>
        <source>The pencil marks already leave out [removed:{candidates}].</source>
        <translation>Las notas ya descartan [removed:{candidates}].</translation>
    </message>
    <message>
        <source>That leaves only [placed:{digit}].</source>
        <translation>Solo queda el [placed:{digit}].</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] leaves one place.</source>
        <translation>El [witness:{digit} {inHouses}] deja un solo lugar.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] leave one place.</source>
        <translation>Los [witness:{digit} {inHouses}] dejan un solo lugar.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Print each puzzle&apos;s solution.</source>
        <translation>Imprime la solución de cada sudoku.</translation>
    </message>
    <message>
        <source>Each record gets one line: the 81 digits of its solution, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot;, or &quot;Invalid&quot; if it cannot be read.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>Cada registro da una línea: las 81 cifras de su solución, &quot;Unsolvable&quot;,
&quot;Multiple solutions&quot;, o &quot;Invalid&quot; si no se puede leer.</translation>
    </message>
    <message>
        <source>Use naked and hidden singles only, and print &quot;Stuck&quot; where they do not reach the solution.</source>
        <extracomment>Leave &quot;Stuck&quot; in English.</extracomment>
        <translation>Usa solo únicos desnudos y ocultos, e imprime &quot;Stuck&quot; cuando no bastan para llegar a la solución.</translation>
    </message>
</context>
<context>
    <name>StepsCommand</name>
    <message>
        <source>Explain how to solve each puzzle, step by step.</source>
        <translation>Explica paso a paso cómo resolver cada sudoku.</translation>
    </message>
    <message>
        <source>The sentences are the same as the window&apos;s. The last line says how the puzzle ends.</source>
        <translation>Las frases son las mismas que en la ventana. La última línea dice cómo acaba el sudoku.</translation>
    </message>
    <message>
        <source>Print one JSON object a puzzle, with each step&apos;s evidence.</source>
        <translation>Imprime un objeto JSON por sudoku, con la justificación de cada paso.</translation>
    </message>
    <message>
        <source>Which singles to look for first: naked-first (the default), hidden-first, or natural, which scans as a person does.</source>
        <translation>Qué únicos se buscan primero: naked-first (por defecto), hidden-first o natural, que busca como lo haría una persona.</translation>
    </message>
</context>
<context>
    <name>SubsetSentences</name>
    <message>
        <source>Whichever it is, no other cell [cover:{inHouse}] can then be {digit}.</source>
        <translation>Sea cual sea, ninguna otra casilla [cover:{inHouse}] puede ser un {digit}.</translation>
    </message>
    <message>
        <source>Look for cells with few candidates [cover:{inHouses}].</source>
        <translation>Busca casillas con pocos candidatos [cover:{inHouses}].</translation>
    </message>
    <message>
        <source>Between them, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>En conjunto, [base:{cells}] solo pueden contener [base:{digits}].</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}].</source>
        <translation>Solo en los cruces con [cover:{crossing}].</translation>
    </message>
    <message>
        <source>Only where they cross [cover:{crossing}], or in [extra:the fin, {cells}].</source>
        <translation>Solo en los cruces con [cover:{crossing}], o en [extra:la aleta, {cells}].</translation>
    </message>
    <message>
        <source>Look where [cover:{line}] crosses [extra:{box}].</source>
        <translation>Fíjate en dónde se cruza [cover:{line}] con [extra:{box}].</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inHouses}]?</source>
        <extracomment>{digits} is one digit or a list of them</extracomment>
        <translation>¿Dónde hay sitio para {digits} [base:{inHouses}]?</translation>
    </message>
    <message>
        <source>Sashimi %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>%1 sashimi</translation>
    </message>
    <message>
        <source>Finned %1</source>
        <extracomment>%1 is X-Wing, Swordfish or Jellyfish</extracomment>
        <translation>%1 con aleta</translation>
    </message>
    <message>
        <source>With as many cells as digits, they use those digits up.</source>
        <translation>Como hay tantas casillas como números, agotan esos números.</translation>
    </message>
    <message>
        <source>With as many digits as cells, there is no room for any other digit.</source>
        <translation>Como hay tantos números como casillas, no cabe ningún otro número.</translation>
    </message>
    <message>
        <source>Each of [base:these lines] needs its own {digit}, so between them they supply every {digit} in [cover:the crossing lines].</source>
        <translation>Cada una de [base:estas líneas] necesita su propio {digit}, así que entre ellas aportan todos los {digit} de [cover:las líneas que las cruzan].</translation>
    </message>
    <message>
        <source>If {digit} is not in [extra:the fin], [base:these lines] supply every {digit} in [cover:the crossing lines].</source>
        <translation>Si el {digit} no está en [extra:la aleta], [base:estas líneas] aportan todos los {digit} de [cover:las líneas que las cruzan].</translation>
    </message>
    <message>
        <source>If it is in [extra:the fin], no other cell {inBox} can be {digit}.</source>
        <translation>Si está en [extra:la aleta], ninguna otra casilla {inBox} puede ser un {digit}.</translation>
    </message>
    <message>
        <source>Each case rules out [removed:{candidates}].</source>
        <translation>Ambos casos descartan [removed:{candidates}].</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits.</source>
        <extracomment>{count} is 4 or more</extracomment>
        <translation>Son {count} casillas para {count} números.</translation>
    </message>
    <message>
        <source>That makes {count} cells for {count} digits, counting {twice} once for the line and once for the box.</source>
        <translation>Son {count} casillas para {count} números, contando {twice} una vez para la línea y otra para la caja.</translation>
    </message>
    <message>
        <source>Each digit keeps to the line or to the box, so none can repeat, and all are needed.</source>
        <translation>Cada número se limita a la línea o a la caja, así que ninguno puede repetirse y hacen falta todos.</translation>
    </message>
    <message>
        <source>There, [base:{cells}] can only hold [base:{digits}].</source>
        <translation>Allí, en [base:{cells}] solo hay sitio para [base:{digits}].</translation>
    </message>
    <message>
        <source>In the line, [cover:{lineCells}] can only hold [cover:{lineDigits}].</source>
        <extracomment>{lineCells} is one cell or more</extracomment>
        <translation>En la línea, en [cover:{lineCells}] solo hay sitio para [cover:{lineDigits}].</translation>
    </message>
    <message>
        <source>In the box, [extra:{boxCells}] can only hold [extra:{boxDigits}].</source>
        <extracomment>{boxCells} is one cell or more</extracomment>
        <translation>En la caja, en [extra:{boxCells}] solo hay sitio para [extra:{boxDigits}].</translation>
    </message>
    <message>
        <source>So they use up [cover:{lineUses} in the line], and [extra:{boxUses} in the box].</source>
        <translation>Así que agotan [cover:{lineUses} en la línea], y [extra:{boxUses} en la caja].</translation>
    </message>
    <message>
        <source>[witness:{digits} is already {inHouses}].</source>
        <translation>[witness:{digits} ya está {inHouses}].</translation>
    </message>
    <message>
        <source>[witness:{digits} are already {inHouses}].</source>
        <translation>[witness:{digits} ya están {inHouses}].</translation>
    </message>
    <message>
        <source>Only [base:{cells}] are open.</source>
        <translation>Solo están vacías [base:{cells}].</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells}].</source>
        <translation>Solo quedan [base:{cells}].</translation>
    </message>
</context>
<context>
    <name>SummaryTables</name>
    <message>
        <source>Clues</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>Paso más difícil</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Empty</source>
        <extracomment>Said of a grid without any clue, in a narrow column.</extracomment>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una solución</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <extracomment>Said of a puzzle with more than one solution, in a narrow column.</extracomment>
        <translation>Ambiguo</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Every row, column and box needs each digit once. If the digits already placed leave just one cell there for a digit, it goes in that cell.</source>
        <translation>Cada fila, columna y caja necesita cada número una vez. Si los números ya colocados dejan allí una sola casilla para un número, va en esa casilla.</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit of its row, column or box. If that leaves it just one candidate, that is its digit.</source>
        <translation>Una casilla no puede repetir un número de su fila, de su columna ni de su caja. Si así le queda un solo candidato, ese es su número.</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidatos apuntadores</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row or column, the box supplies that line with the digit. The rest of the line cannot have it.</source>
        <translation>Si todos los lugares de un número en una caja están en una misma fila o columna, la caja aporta el número a esa línea. El resto de la línea no puede tenerlo.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducción línea-caja</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or column lie in one box, the line supplies that box with the digit. The rest of the box cannot have it.</source>
        <translation>Si todos los lugares de un número en una fila o columna están en una misma caja, la línea aporta el número a esa caja. El resto de la caja no puede tenerlo.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Pareja desnuda</translation>
    </message>
    <message>
        <source>Two cells of a row, column or box that have the same two candidates, and no others, use both digits up. No other cell there can have either.</source>
        <translation>Dos casillas de una fila, columna o caja que tienen los mismos dos candidatos, y ninguno más, agotan ambos números. Ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>If two rows allow a digit only in the same two columns, they supply both columns with it, so the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Si dos filas solo admiten un número en las mismas dos columnas, lo aportan a ambas, así que el resto de esas columnas no puede tenerlo. Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Pareja oculta</translation>
    </message>
    <message>
        <source>If two digits fit only the same two cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Si dos números solo caben en las mismas dos casillas de una fila, columna o caja, ocupan esas casillas, que pierden todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Three cells of a row, column or box that have only three candidates between them use those digits up, even if no cell has all three. No other cell there can have them.</source>
        <translation>Tres casillas de una fila, columna o caja que entre todas solo tienen tres candidatos agotan esos números, aunque ninguna tenga los tres. Ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>An X-Wing with three lines. If three rows allow a digit only within the same three columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Un X-Wing de tres líneas. Si tres filas solo admiten un número dentro de las mismas tres columnas, el resto de esas columnas no puede tenerlo. Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>If three digits fit only within the same three cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Si tres números solo caben dentro de las mismas tres casillas de una fila, columna o caja, ocupan esas casillas, que pierden todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one place of each is level with the other. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>Dos líneas paralelas tienen dos lugares cada una para un número, y un lugar de una está a la altura de uno de la otra. No pueden tenerlo los dos, así que lo tiene uno de los extremos lejanos. Una casilla que vea ambos extremos, por fila, columna o caja, no puede tenerlo.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos hilos</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and one place of each is in the same box. Those two cannot both hold it, so one of the far ends does. A cell that sees both far ends, by row, column or box, cannot.</source>
        <translation>Una fila y una columna tienen dos lugares cada una para un número, y un lugar de cada una está en la misma caja. No pueden tenerlo los dos, así que lo tiene uno de los extremos lejanos. Una casilla que vea ambos extremos, por fila, columna o caja, no puede tenerlo.</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>Turbot Fish</translation>
    </message>
    <message>
        <source>A digit has two places in a box, and two in a line or another box. If a place of the first pair shares a row or column with one of the second, one of the far ends holds the digit. A cell that sees both far ends cannot.</source>
        <translation>Un número tiene dos lugares en una caja, y dos en una línea o en otra caja. Si un lugar de la primera pareja comparte fila o columna con uno de la segunda, uno de los extremos lejanos tiene el número. Una casilla que vea ambos extremos no puede tenerlo.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>In a box, all the places for a digit lie on one row and one column, so it is in one or the other. A line elsewhere with just two places for the digit carries that choice on, and both cases rule out the same cell.</source>
        <translation>En una caja, todos los lugares de un número están sobre una fila y una columna, así que va en una o en otra. Otra línea con solo dos lugares para el número prolonga esa alternativa, y ambos casos descartan la misma casilla.</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X and Y sees, by row, column or box, one cell with X and Z and another with Y and Z. Whichever digit it takes, one of those two becomes Z. A cell that sees them both cannot be Z.</source>
        <translation>Una casilla con los candidatos X e Y ve, por fila, columna o caja, una casilla con X y Z y otra con Y y Z. Tome el número que tome, una de esas dos será Z. Una casilla que vea ambas no puede ser Z.</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with candidates X, Y and Z sees, by row, column or box, one cell with X and Z and another with Y and Z. One of the three must be Z, so a cell that sees them all cannot be.</source>
        <translation>Una casilla con los candidatos X, Y y Z ve, por fila, columna o caja, una casilla con X y Z y otra con Y y Z. Una de las tres tiene que ser Z, así que una casilla que las vea todas no puede serlo.</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells both have just the candidates X and Z. If both were X, some row, column or box would have no place left for X. So one of them is Z, and a cell that sees them both cannot be.</source>
        <translation>Dos casillas tienen solo los candidatos X y Z. Si las dos fueran X, alguna fila, columna o caja se quedaría sin lugar para X. Así que una de ellas es Z, y una casilla que vea ambas no puede serlo.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>If four empty cells in two rows, two columns and two boxes ended up with just two digits, those could be swapped to give a second solution. In a puzzle with one solution, one of the four must take some other digit. Longer loops of cells work the same way.</source>
        <translation>Si cuatro casillas vacías de dos filas, dos columnas y dos cajas acabaran con solo dos números, estos podrían intercambiarse y dar una segunda solución. En un sudoku de solución única, una de las cuatro tiene que llevar otro número. Los bucles de casillas más largos funcionan igual.</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>A unique rectangle buried under other candidates. One corner has only X and Y. In the row and the column of the opposite corner, X fits nowhere but the rectangle. That opposite corner cannot be Y, or the puzzle would have two solutions.</source>
        <translation>Un rectángulo único enterrado bajo otros candidatos. Una esquina solo tiene X e Y. En la fila y la columna de la esquina opuesta, X solo cabe en el rectángulo. Esa esquina opuesta no puede ser Y, o el sudoku tendría dos soluciones.</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>Rectángulo evitable</translation>
    </message>
    <message>
        <source>A unique rectangle with some corners already solved. As long as none of them is a clue, the four corners cannot end up with just two digits, or swapping them would give a second solution.</source>
        <translation>Un rectángulo único con algunas esquinas ya resueltas. Mientras ninguna sea un número dado, las cuatro esquinas no pueden acabar con solo dos números, porque al intercambiarlos habría una segunda solución.</translation>
    </message>
    <message>
        <source>Finned fish</source>
        <translation>Pez con aleta</translation>
    </message>
    <message>
        <source>An X-Wing, Swordfish or Jellyfish with a spare place or two in one box: the fin. Either the fin holds the digit or the fish works, so the fish still clears the cells that see the whole fin. If it lacks a corner beside the fin, it is called sashimi.</source>
        <translation>Un X-Wing, Swordfish o Jellyfish con uno o dos lugares de más en una caja: la aleta. O la aleta tiene el número o el pez funciona, así que el pez sigue despejando las casillas que ven toda la aleta. Si le falta una esquina junto a la aleta, se llama sashimi.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Four cells of a row, column or box that have only four candidates between them use those digits up. No other cell there can have them.</source>
        <translation>Cuatro casillas de una fila, columna o caja que entre todas solo tienen cuatro candidatos agotan esos números. Ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloreado simple</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places for a digit, give them opposite colours, and carry on from each. The digit fills all the cells of one colour. A cell that sees both colours cannot hold it, and a colour that appears twice in a row, column or box is the wrong one.</source>
        <translation>Donde una fila, columna o caja tenga solo dos lugares para un número, dales colores opuestos y continúa desde cada uno. El número ocupa todas las casillas de un color. Una casilla que vea los dos colores no puede tenerlo, y un color que aparezca dos veces en una fila, columna o caja es el incorrecto.</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Pareja remota</translation>
    </message>
    <message>
        <source>Cells that have the same two candidates, each seeing the next by row, column or box, take the two digits in turn. A cell that sees two of them that must differ can have neither digit.</source>
        <translation>Las casillas con los mismos dos candidatos, cada una de las cuales ve la siguiente por fila, columna o caja, alternan los dos números. Una casilla que vea dos de ellas que deban ser distintas no puede tener ninguno de los dos.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>An X-Wing with four lines. If four rows allow a digit only within the same four columns, the rest of those columns cannot have it. Rows and columns may change roles.</source>
        <translation>Un X-Wing de cuatro líneas. Si cuatro filas solo admiten un número dentro de las mismas cuatro columnas, el resto de esas columnas no puede tenerlo. Filas y columnas pueden intercambiar sus papeles.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>If four digits fit only within the same four cells of a row, column or box, they fill those cells, which lose all their other candidates.</source>
        <translation>Si cuatro números solo caben dentro de las mismas cuatro casillas de una fila, columna o caja, ocupan esas casillas, que pierden todos sus demás candidatos.</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>If every open cell has two candidates, and each candidate has two places in its row, column and box, the grid cannot have exactly one solution: it is a bivalue universal grave, or BUG. When just one candidate stands in the way of that, it is true. When a few do, one of them is.</source>
        <translation>Si cada casilla vacía tiene dos candidatos, y cada candidato tiene dos lugares en su fila, columna y caja, la cuadrícula no puede tener exactamente una solución: es una tumba universal bivalor, o BUG por sus siglas en inglés. Si solo un candidato lo impide, es verdadero. Si son varios, lo es uno de ellos.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more from the line and some from the box. If they have as many digits as cells, and no digit can appear twice among them, every digit is used. Each is then cleared from the rest of its line or box.</source>
        <translation>Toma dos o tres casillas donde una línea cruza una caja, algunas más de la línea y algunas de la caja. Si tienen tantos números como casillas y ninguno puede aparecer dos veces en ellas, se usan todos. Cada uno se elimina entonces del resto de su línea o de su caja.</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>A chain on one digit. A strong link says: if not here, then there. A weak link says: if here, then not there. When they alternate, with a strong link at each end, one end holds the digit, and a cell that sees both ends cannot.</source>
        <translation>Una cadena de un solo número. Un enlace fuerte dice: si no está aquí, está allí. Uno débil dice: si está aquí, no está allí. Cuando se alternan, con un enlace fuerte en cada extremo, un extremo tiene el número, y una casilla que vea ambos extremos no puede tenerlo.</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates each, in which one cell&apos;s digit forces the next. If the first cell is not Z, the last one is, so a cell that sees both ends cannot be Z.</source>
        <translation>Una cadena de casillas con dos candidatos cada una, en la que el número de una casilla fuerza el de la siguiente. Si la primera no es Z, lo es la última, así que una casilla que vea ambos extremos no puede ser Z.</translation>
    </message>
    <message>
        <source>Alternating inference chain</source>
        <translation>Cadena de inferencia alterna</translation>
    </message>
    <message>
        <source>A chain of candidates in which strong links (if this is false, that is true) alternate with weak ones (if this is true, that is false). One of its ends is true, so whatever clashes with both is false. If the chain closes into a loop, the same holds for the ends of every weak link.</source>
        <translation>Una cadena de candidatos en la que los enlaces fuertes (si este es falso, aquel es verdadero) se alternan con los débiles (si este es verdadero, aquel es falso). Uno de sus extremos es verdadero, así que lo que choque con ambos es falso. Si la cadena se cierra en un bucle, lo mismo vale para los extremos de cada enlace débil.</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>An almost locked set (ALS) is a group of cells in a row, column or box with one more candidate than cells: if it loses one digit, it uses all the others. If two such sets cannot both hold X, one of them holds their other shared digit, Z. A cell that sees every Z in both cannot be Z.</source>
        <translation>Un conjunto casi bloqueado (ALS) es un grupo de casillas de una fila, columna o caja con un candidato más que casillas: si pierde un número, usa todos los demás. Si dos de estos conjuntos no pueden tener X a la vez, uno de ellos tiene el otro número que comparten, Z. Una casilla que vea todas las Z de ambos no puede ser Z.</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>An XY-Wing made of almost locked sets: groups of cells with one more candidate than cells. The middle set must hold X or Y. Either takes a digit from one of the outer sets, which then has to hold Z. A cell that sees every Z in both outer sets cannot be Z.</source>
        <translation>Un XY-Wing hecho de conjuntos casi bloqueados: grupos de casillas con un candidato más que casillas. El conjunto central tiene que contener X o Y. Cualquiera de los dos quita un número a uno de los conjuntos exteriores, que entonces tiene que contener Z. Una casilla que vea todas las Z de ambos conjuntos exteriores no puede ser Z.</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>Cadena ALS</translation>
    </message>
    <message>
        <source>An alternating inference chain that passes through almost locked sets: groups of cells with one more candidate than cells. If such a set loses one digit, it holds all the others, which makes a strong link.</source>
        <translation>Una cadena de inferencia alterna que pasa por conjuntos casi bloqueados: grupos de casillas con un candidato más que casillas. Si un conjunto así pierde un número, contiene todos los demás, lo que forma un enlace fuerte.</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>Try each candidate of a cell, or each place for a digit in a row, column or box, and follow its consequences. One of the cases is right, so a candidate that they all rule out is false.</source>
        <translation>Prueba cada candidato de una casilla, o cada lugar de un número en una fila, columna o caja, y sigue sus consecuencias. Uno de los casos es el correcto, así que un candidato que todos descartan es falso.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Red forzada</translation>
    </message>
    <message>
        <source>Suppose that a candidate is true, and go on solving. If that leaves a cell with no digit, or a digit with no place, the candidate is false. In the hardest puzzles, one supposition has to be made inside another.</source>
        <translation>Supón que un candidato es verdadero y sigue resolviendo. Si eso deja una casilla sin número, o un número sin lugar, el candidato es falso. En los sudokus más difíciles hay que hacer una suposición dentro de otra.</translation>
    </message>
    <message>
        <source>Contradiction</source>
        <translation>Contradicción</translation>
    </message>
    <message>
        <source>A cell has no digit left, or a digit has no place left in a row, column or box, so something that led here is wrong.</source>
        <translation>A una casilla no le queda ningún número, o a un número no le queda lugar en una fila, columna o caja, así que algo de lo que llevó hasta aquí está mal.</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a title such as &quot;Naked single&quot;, and %2 the sentences under it.</extracomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TurbotSentences</name>
    <message>
        <source>So a top, [base:{far}], is {digit}.</source>
        <extracomment>{far} is two cells joined by &quot;or&quot;</extracomment>
        <translation>Así que una cima, [base:{far}], es un {digit}.</translation>
    </message>
    <message>
        <source>So a far end, [base:{far}], is {digit}.</source>
        <translation>Así que un extremo lejano, [base:{far}], es un {digit}.</translation>
    </message>
    <message>
        <source>[base:{first}] has two places for {digit}, as has [base:{second}].</source>
        <extracomment>{first} and {second} are each a row, a column or a box</extracomment>
        <translation>[base:{first}] tiene dos lugares para el {digit}, igual que [base:{second}].</translation>
    </message>
    <message>
        <source>The feet, [cover:{near}], lie {inHouse}, so at most one is {digit}.</source>
        <extracomment>{near} lists two cells</extracomment>
        <translation>Los pies, [cover:{near}], están {inHouse}, así que como mucho uno es un {digit}.</translation>
    </message>
    <message>
        <source>[cover:{near}] lie {inHouse}, so at most one is {digit}.</source>
        <translation>[cover:{near}] están {inHouse}, así que como mucho una es un {digit}.</translation>
    </message>
    <message>
        <source>So [base:{ends}] is {digit}.</source>
        <extracomment>{ends} is a list joined by &quot;or&quot;</extracomment>
        <translation>Así que [base:{ends}] es un {digit}.</translation>
    </message>
    <message>
        <source>[base:{inBox}], {digit} lies on {joint} or {other}.</source>
        <extracomment>{joint} and {other} are each a row or a column</extracomment>
        <translation>[base:{inBox}], el {digit} está en {joint} o en {other}.</translation>
    </message>
    <message>
        <source>[base:{line}] needs it in [cover:{near}] or [base:{far}].</source>
        <extracomment>{line} is a row or a column</extracomment>
        <translation>[base:{line}] lo necesita en [cover:{near}] o en [base:{far}].</translation>
    </message>
    <message>
        <source>If [cover:{near}] takes {joint}, the box keeps [base:{kept}].</source>
        <extracomment>{kept} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Si [cover:{near}] ocupa {joint}, a la caja le queda [base:{kept}].</translation>
    </message>
    <message>
        <source>Either rules out [removed:{candidates}].</source>
        <translation>Cualquiera de las dos opciones descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Each rules out [removed:{candidates}].</source>
        <translation>Cualquiera de ellas descarta [removed:{candidates}].</translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <extracomment>%1 is an edit, such as &quot;paste&quot;</extracomment>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
</context>
<context>
    <name>UniquenessSentences</name>
    <message>
        <source>Look at [base:{cells}], none of which is a clue.</source>
        <translation>Fíjate en [base:{cells}]: ninguna es un número dado.</translation>
    </message>
    <message>
        <source>If they held only [base:{digits}], swapping the two would give a second solution, but this puzzle has just one.</source>
        <translation>Si solo contuvieran [base:{digits}], al intercambiarlos habría una segunda solución, pero este sudoku solo tiene una.</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>Bucle único</translation>
    </message>
    <message>
        <source>Look at how many open cells have [base:just two candidates].</source>
        <translation>Fíjate en cuántas casillas vacías tienen [base:solo dos candidatos].</translation>
    </message>
    <message>
        <source>Without [extra:{candidates}], they all would, and every candidate would have two places in its row, column and box.</source>
        <translation>Sin [extra:{candidates}], sería así en todas, y cada candidato tendría dos lugares en su fila, columna y caja.</translation>
    </message>
    <message>
        <source>Any solution would then have a twin, made of each cell&apos;s other candidate, but this puzzle has just one.</source>
        <translation>Cualquier solución tendría entonces una gemela, formada por el otro candidato de cada casilla, pero este sudoku solo tiene una.</translation>
    </message>
    <message>
        <source>BUG</source>
        <extracomment>Short for &quot;bivalue universal grave&quot;</extracomment>
        <translation>BUG</translation>
    </message>
    <message>
        <source>So [extra:{cells} must be {digits}].</source>
        <extracomment>Both slots are one item, or a list joined by &quot;or&quot;</extracomment>
        <translation>Así que [extra:{cells} tiene que ser un {digits}].</translation>
    </message>
    <message>
        <source>Together with [cover:{cells}], that cell uses up [cover:{digits} {inHouse}].</source>
        <translation>Junto con [cover:{cells}], esa casilla agota [cover:{digits} {inHouse}].</translation>
    </message>
    <message>
        <source>The other cell must be [cover:{digits}], which has no other place [cover:{inHouse}].</source>
        <translation>La otra casilla tiene que ser [cover:{digits}], que no tiene otro lugar [cover:{inHouse}].</translation>
    </message>
    <message>
        <source>[cover:{inHouses}], {digit} fits only these corners.</source>
        <translation>[cover:{inHouses}], el {digit} solo cabe en estas esquinas.</translation>
    </message>
    <message>
        <source>If [removed:{cell} were {digit}], then {beside} would be {other} and {opposite} would be {digit}, which is the forbidden pattern.</source>
        <translation>Si [removed:{cell} fuera un {digit}], en {beside} iría el {other} y en {opposite} el {digit}, que es el patrón prohibido.</translation>
    </message>
    <message>
        <source>%1, type %2</source>
        <extracomment>%1 is the name of a technique, %2 a number</extracomment>
        <translation>%1, tipo %2</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
    <message>
        <source>The language will change when Crosshatch is next started. Languages other than English are machine-translated.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Crosshatch. Los idiomas distintos del inglés son traducciones automáticas.</translation>
    </message>
</context>
<context>
    <name>WingSentences</name>
    <message>
        <source>If it is [base:{digit}], then [cover:{cell}] is left with [extra:{other}].</source>
        <translation>Si es el [base:{digit}], a [cover:{cell}] solo le queda el [extra:{other}].</translation>
    </message>
    <message>
        <source>Otherwise it is [extra:{other}] itself.</source>
        <translation>Si no, la propia casilla es un [extra:{other}].</translation>
    </message>
    <message>
        <source>What can go in [base:{cell}]?</source>
        <translation>¿Qué puede ir en [base:{cell}]?</translation>
    </message>
    <message>
        <source>[extra:{cells}] can each only be {digits}.</source>
        <extracomment>{cells} lists two cells, and {digits} is two digits joined by &quot;or&quot;</extracomment>
        <translation>[extra:{cells}] solo pueden ser un {digits}.</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in [base:{one}], which sees [extra:{first}], or in [base:{other}], which sees [extra:{second}].</source>
        <translation>[base:{house}] necesita su {digit} en [base:{one}], que ve [extra:{first}], o en [base:{other}], que ve [extra:{second}].</translation>
    </message>
    <message>
        <source>Either way, [extra:{cells}] cannot both be {digit}.</source>
        <translation>En ningún caso pueden ser [extra:{cells}] un {digit} a la vez.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Announcer</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardModel</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>dato %1</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>tu %1</translation>
    </message>
    <message>
        <source>solved %1</source>
        <translation>%1 deducido</translation>
    </message>
    <message>
        <source>assumed %1</source>
        <translation>%1 supuesto</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>candidatos %1</translation>
    </message>
    <message>
        <source>%1, clashing, %2</source>
        <extracomment>Read aloud: %1 is what the cell holds, %2 its row and column</extracomment>
        <translation>%1, en conflicto, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, a mistake, %2</source>
        <translation>%1, un error, %2</translation>
    </message>
    <message>
        <source>may be mistyped</source>
        <translation>puede ser una errata</translation>
    </message>
    <message>
        <source>differs between solutions</source>
        <translation>varía según la solución</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardView</name>
    <message>
        <source>Sudoku board</source>
        <translation>Tablero de sudoku</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
    <message>
        <source>The clipboard holds a picture. Only a puzzle as text can be pasted.</source>
        <translation>El portapapeles contiene una imagen. Solo se puede pegar un sudoku en forma de texto.</translation>
    </message>
    <message>
        <source>There is no text on the clipboard to paste.</source>
        <translation>No hay texto que pegar en el portapapeles.</translation>
    </message>
    <message>
        <source>At most %L1 puzzles can be copied at once. Export takes any number.</source>
        <translation>Se pueden copiar como máximo %L1 sudokus a la vez. Exportar admite cualquier cantidad.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) copied.</source>
        <translation>
            <numerusform>%Ln sudoku copiado.</numerusform>
            <numerusform>%Ln sudokus copiados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionActions</name>
    <message>
        <source>Move To</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>New number:</source>
        <translation>Nuevo número:</translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation>No hay duplicados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) removed.</source>
        <translation>
            <numerusform>Se ha quitado %Ln duplicado.</numerusform>
            <numerusform>Se han quitado %Ln duplicados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle %L1 was removed.</source>
        <translation>Se ha eliminado el sudoku %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) removed.</source>
        <translation>
            <numerusform>Se ha eliminado %Ln sudoku.</numerusform>
            <numerusform>Se han eliminado %Ln sudokus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message numerus="yes">
        <source>%1 With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>%1 Con ellos se fue %Ln título o comentario.</numerusform>
            <numerusform>%1 Con ellos se fueron %Ln títulos o comentarios.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export the Selected Puzzles…</source>
        <translation>&amp;Exportar los sudokus seleccionados…</translation>
    </message>
    <message>
        <source>&amp;Export All Puzzles…</source>
        <translation>&amp;Exportar todos los sudokus…</translation>
    </message>
    <message>
        <source>Export Their So&amp;lutions…</source>
        <translation>Exportar sus so&amp;luciones…</translation>
    </message>
    <message>
        <source>Export All So&amp;lutions…</source>
        <translation>Exportar todas las so&amp;luciones…</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionModel</name>
    <message>
        <source>No.</source>
        <extracomment>Short for the number of a puzzle in its collection.</extracomment>
        <translation>N.º</translation>
    </message>
    <message>
        <source>You have started this puzzle</source>
        <translation>Has empezado este sudoku</translation>
    </message>
    <message>
        <source>You have solved this puzzle</source>
        <translation>Has resuelto este sudoku</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Go to the puzzle with this number</source>
        <translation>Ir al sudoku con este número</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Enter a puzzle&apos;s number, from 1 to %L1.</source>
        <translation>Escribe el número de un sudoku, de 1 a %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1% rated</source>
        <translation>%1 % puntuado</translation>
    </message>
    <message>
        <source>%1% checked</source>
        <translation>%1 % revisado</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CorrectionDialog</name>
    <message>
        <source>Correct Line %1</source>
        <translation>Corregir la línea %1</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>C&amp;orregir</translation>
    </message>
    <message>
        <source>&amp;Remove Line</source>
        <translation>&amp;Eliminar la línea</translation>
    </message>
    <message numerus="yes">
        <source>This now reads as %n puzzle(s).</source>
        <translation>
            <numerusform>Ahora se lee como %n sudoku.</numerusform>
            <numerusform>Ahora se lee como %n sudokus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DigitPad</name>
    <message>
        <source>Blank</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>Retroceder y borrar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>add puzzle</source>
        <translation>añadir sudoku</translation>
    </message>
    <message numerus="yes">
        <source>duplicate %Ln puzzle(s)</source>
        <translation>
            <numerusform>duplicar %Ln sudoku</numerusform>
            <numerusform>duplicar %Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %Ln puzzle(s)</source>
        <translation>
            <numerusform>eliminar %Ln sudoku</numerusform>
            <numerusform>eliminar %Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>move %Ln puzzle(s)</source>
        <translation>
            <numerusform>mover %Ln sudoku</numerusform>
            <numerusform>mover %Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>correct line</source>
        <translation>corregir línea</translation>
    </message>
    <message>
        <source>remove line</source>
        <translation>eliminar línea</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
    <message>
        <source>Try an Example</source>
        <translation>Probar un ejemplo</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>Ver cómo se resuelve</translation>
    </message>
    <message>
        <source>Ready to solve</source>
        <translation>Listo para resolver</translation>
    </message>
    <message>
        <source>Type a puzzle</source>
        <translation>Escribe un sudoku</translation>
    </message>
    <message>
        <source>Press Play to see each step, or go on typing to change a clue.</source>
        <translation>Pulsa Reproducir para ver cada paso, o escribe para cambiar un dato.</translation>
    </message>
    <message>
        <source>Type the clues row by row, with Space or 0 for a blank.</source>
        <translation>Escribe los números dados fila por fila, con Espacio o 0 para una casilla vacía.</translation>
    </message>
    <message>
        <source>Find My Typo</source>
        <translation>Buscar mi errata</translation>
    </message>
    <message>
        <source>Solve It Myself</source>
        <translation>Resolverlo yo</translation>
    </message>
    <message>
        <source>Or bring one in</source>
        <translation>O trae uno</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Paste a Puzzle</source>
        <translation>Pegar un sudoku</translation>
    </message>
    <message>
        <source>You can also drop a file or text here.</source>
        <translation>También puedes soltar aquí un archivo o un texto.</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>Tu última partida</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Only the clues are shown. Your game is kept, and comes back in Solve.</source>
        <translation>Solo se muestran los números dados. Tu partida se conserva y vuelve en «Resolver».</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExplanationPanel</name>
    <message>
        <source>About this technique</source>
        <translation>Sobre esta técnica</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Show One Solution</source>
        <translation>Ver una solución</translation>
    </message>
    <message>
        <source>Choice %1 of %2 in this position</source>
        <translation>Opción %1 de %2 en esta posición</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Step %1, supposing %2</source>
        <extracomment>%2 is a list such as &quot;r1c2 = 4 and r7c4 = 3&quot;</extracomment>
        <translation>Paso %1, suponiendo %2</translation>
    </message>
    <message>
        <source>Use All Techniques</source>
        <translation>Usar todas las técnicas</translation>
    </message>
    <message>
        <source>%1 · link %2 of %3</source>
        <extracomment>%1 is such as &quot;Step 7 of 50&quot;</extracomment>
        <translation>%1 · eslabón %2 de %3</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportFlow</name>
    <message>
        <source>An export is still running. Quit anyway?</source>
        <translation>Aún hay una exportación en curso. ¿Salir de todos modos?</translation>
    </message>
    <message>
        <source>Its file will not be written.</source>
        <translation>Su archivo no se escribirá.</translation>
    </message>
    <message>
        <source>%1 selection</source>
        <translation>%1 selección</translation>
    </message>
    <message>
        <source>%1 export</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 exportación</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Aún hay otra exportación en curso.</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Exportando a %1…</translation>
    </message>
    <message>
        <source>%1 is the open file. Export under another name.</source>
        <translation>%1 es el archivo abierto. Exporta con otro nombre.</translation>
    </message>
    <message>
        <source>Could not export to %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>No se ha podido exportar a %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Export All %Ln Puzzle(s)</source>
        <translation>
            <numerusform>Exportar %Ln sudoku</numerusform>
            <numerusform>Exportar los %Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln Selected Puzzle(s)</source>
        <translation>
            <numerusform>Exportar %Ln sudoku seleccionado</numerusform>
            <numerusform>Exportar %Ln sudokus seleccionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export the Solutions of %Ln Puzzle(s)</source>
        <translation>
            <numerusform>Exportar la solución de %Ln sudoku</numerusform>
            <numerusform>Exportar las soluciones de %Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %Ln sudoku a %1.</numerusform>
            <numerusform>Se exportaron %Ln sudokus a %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FileActions</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Append File</source>
        <translation>Añadir archivo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Game</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>escribir el %1 en %2</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>borrar %1</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>nota en %1</translation>
    </message>
    <message>
        <source>fill in pencil marks</source>
        <translation>rellenar las notas</translation>
    </message>
    <message>
        <source>take over</source>
        <translation>tomar el relevo</translation>
    </message>
    <message>
        <source>start again</source>
        <translation>empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameActions</name>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation>Escribir notas en vez de números</translation>
    </message>
    <message>
        <source>Tell More</source>
        <translation>Dime más</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GamePanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Automatic pencil marks</source>
        <translation>Notas automáticas</translation>
    </message>
    <message>
        <source>Mark mistakes</source>
        <translation>Marcar errores</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>[placed:Every digit is right.] Well done.</source>
        <translation>[placed:Todos los números son correctos.] ¡Bien hecho!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Casi</translation>
    </message>
    <message>
        <source>The grid is full, but [removed:some digits clash].</source>
        <translation>La cuadrícula está llena, pero [removed:hay números en conflicto].</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to go. Choose a cell and type its digit.</source>
        <translation>
            <numerusform>Falta %n casilla. Elígela y escribe su número.</numerusform>
            <numerusform>Faltan %n casillas. Elige una y escribe su número.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck? A hint tells only a little at a time.</source>
        <translation>¿No sabes seguir? Una pista solo revela un poco cada vez.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation>Generar sudokus</translation>
    </message>
    <message>
        <source>&amp;Symmetric pattern of clues</source>
        <translation>Datos en disposición &amp;simétrica</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>&amp;Number of puzzles:</source>
        <translation>Nú&amp;mero de sudokus:</translation>
    </message>
    <message>
        <source>&amp;Level:</source>
        <translation>&amp;Nivel:</translation>
    </message>
    <message>
        <source>Hardest &amp;technique:</source>
        <translation>&amp;Técnica más difícil:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>level</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>technique</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>The puzzles are added to the end of this collection. Each has exactly one solution.</source>
        <translation>Los sudokus se añaden al final de esta colección. Cada uno tiene exactamente una solución.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GenerateFlow</name>
    <message numerus="yes">
        <source>Generating %Ln puzzle(s)…</source>
        <translation>
            <numerusform>Generando %Ln sudoku…</numerusform>
            <numerusform>Generando %Ln sudokus…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>generate %Ln puzzle(s)</source>
        <translation>
            <numerusform>generar %Ln sudoku</numerusform>
            <numerusform>generar %Ln sudokus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new puzzle(s) to add.</source>
        <translation>
            <numerusform>Hay %Ln sudoku nuevo para añadir.</numerusform>
            <numerusform>Hay %Ln sudokus nuevos para añadir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Hint</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Look at [focus:the tinted cells].</source>
        <translation>Fíjate en [focus:las casillas coloreadas].</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>Busca [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>The technique to use: [base:{name}].</source>
        <translation>La técnica que hay que usar: [base:{name}].</translation>
    </message>
    <message>
        <source>Your pencil marks in [removed:{cells}] leave out the true digit.</source>
        <translation>En tus notas de [removed:{cells}] falta el número correcto.</translation>
    </message>
    <message>
        <source>Your digit in [removed:{cells}] is wrong.</source>
        <translation>Tu número en [removed:{cells}] es incorrecto.</translation>
    </message>
    <message>
        <source>Your digits in [removed:{cells}] are wrong.</source>
        <translation>Tus números en [removed:{cells}] son incorrectos.</translation>
    </message>
    <message>
        <source>First, a mistake</source>
        <translation>Primero, un error</translation>
    </message>
    <message>
        <source>Put that right, and ask again.</source>
        <translation>Corrígelo y vuelve a preguntar.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LoadNotices</name>
    <message>
        <source>Pasting…</source>
        <extracomment>%1 is the name of a file.</extracomment>
        <translation>Pegando…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. It can be saved under another name.</source>
        <translation>Solo se ha leído una parte de %1. Se puede guardar con otro nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read, and can be corrected in the list of problems. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>No se ha podido leer %Ln línea; se puede corregir en la lista de problemas. %1</numerusform>
            <numerusform>No se han podido leer %Ln líneas; se pueden corregir en la lista de problemas. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) could not be read and had to be left out. %1</source>
        <extracomment>%1 gives the number of the first such line and what is wrong with it.</extracomment>
        <translation>
            <numerusform>No se ha podido leer %Ln línea y se ha omitido. %1</numerusform>
            <numerusform>No se han podido leer %Ln líneas y se han omitido. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>No se ha pegado nada. %1</translation>
    </message>
    <message>
        <source>Could not append %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>No se ha podido añadir %1. %2</translation>
    </message>
    <message>
        <source>Only a part of %1 was read. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>Solo se ha leído una parte de %1. %2</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>No se ha podido abrir %1. %2</translation>
    </message>
    <message>
        <source>The pasted puzzle has replaced puzzle %L1.</source>
        <translation>El sudoku pegado ha sustituido al sudoku %L1.</translation>
    </message>
    <message>
        <source>Add Instead</source>
        <translation>Mejor añadirlo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Loader</name>
    <message>
        <source>append file</source>
        <translation>añadir archivo</translation>
    </message>
    <message>
        <source>paste</source>
        <translation>pegar</translation>
    </message>
    <message>
        <source>The open puzzles were edited in the meantime, so they were kept.</source>
        <translation>Los sudokus abiertos se han editado entretanto, así que se han conservado.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ManualViewer</name>
    <message>
        <source>Crosshatch Manual</source>
        <translation>Manual de Crosshatch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::MendPanel</name>
    <message>
        <source>What is wrong</source>
        <translation>Qué falla</translation>
    </message>
    <message>
        <source>Apply This Repair</source>
        <translation>Aplicar la corrección</translation>
    </message>
    <message>
        <source>Mend the entry</source>
        <translation>Corregir la entrada</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>One repair fits</source>
        <translation>Encaja una corrección</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repair(s), likeliest first</source>
        <translation>
            <numerusform>%Ln corrección, la más probable primero</numerusform>
            <numerusform>%Ln correcciones, la más probable primero</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Mender</name>
    <message>
        <source>mend the entry</source>
        <translation>corregir la entrada</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ModeTabs</name>
    <message>
        <source>Enter</source>
        <extracomment>The tab of the mode in which clues are typed</extracomment>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Type or correct the clues (F2)</source>
        <translation>Escribe o corrige los datos (F2)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Watch it being solved (F5 plays)</source>
        <translation>Mira cómo se resuelve (F5 lo reproduce)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Solve it yourself, if it has exactly one solution (F3)</source>
        <translation>Resuélvelo tú, si tiene una sola solución (F3)</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PagePreview</name>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Pá&amp;gina</translation>
    </message>
    <message>
        <source>of …</source>
        <translation>de …</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>of the first %1</source>
        <translation>de las primeras %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PictureActions</name>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>No se ha podido guardar %1. %2</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Dibujos SVG (*.svg)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>El nombre de una imagen debe terminar en .png o .svg.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlaybackActions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>List every step that applies to the position shown</source>
        <translation>Enumerar todos los pasos posibles en la posición mostrada</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayerBar</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PlayingOn</name>
    <message>
        <source>Next Puzzle</source>
        <translation>Sudoku siguiente</translation>
    </message>
    <message>
        <source>Play All the Rest</source>
        <translation>Reproducir los que quedan</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintActions</name>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>%1 was saved.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>%1 could not be saved. %2</source>
        <translation>No se ha podido guardar %1. %2</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no ha aceptado las páginas.</translation>
    </message>
    <message>
        <source>Sending the pages to the print system…</source>
        <translation>Enviando las páginas al sistema de impresión…</translation>
    </message>
    <message>
        <source>Preparing the pages…</source>
        <translation>Preparando las páginas…</translation>
    </message>
    <message>
        <source>The pages were handed to the print system. Look in its queue to see whether it has accepted them.</source>
        <translation>Las páginas se entregaron al sistema de impresión. Consulta su cola para ver si las ha aceptado.</translation>
    </message>
    <message>
        <source>Nothing was printed: at most %L1 pages can be printed at once.</source>
        <translation>No se imprimió nada: se pueden imprimir como máximo %L1 páginas a la vez.</translation>
    </message>
    <message>
        <source>Pages are still being prepared. Quit anyway?</source>
        <translation>Aún se están preparando páginas. ¿Salir de todos modos?</translation>
    </message>
    <message>
        <source>They will be neither saved nor printed.</source>
        <translation>No se guardarán ni se imprimirán.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PrintDialog</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Guardar como PD&amp;F…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;From puzzle:</source>
        <translation>&amp;Desde el sudoku:</translation>
    </message>
    <message>
        <source>&amp;To puzzle:</source>
        <translation>&amp;Hasta el sudoku:</translation>
    </message>
    <message>
        <source>Puzzles &amp;on a page:</source>
        <translation>Sudokus p&amp;or página:</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>Pap&amp;el:</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>&amp;Soluciones</translation>
    </message>
    <message>
        <source>&amp;Worked solutions</source>
        <translation>Soluciones &amp;paso a paso</translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>El primer %Ln sudoku se&amp;leccionado</numerusform>
            <numerusform>Los primeros %Ln sudokus se&amp;leccionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln se&amp;lected puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku se&amp;leccionado</numerusform>
            <numerusform>Los %Ln sudokus se&amp;leccionados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problema</numerusform>
            <numerusform>%Ln problemas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ProgressStore</name>
    <message>
        <source>Your progress could not be stored. %1</source>
        <translation>No se ha podido guardar tu progreso. %1</translation>
    </message>
    <message>
        <source>The stored progress of a puzzle could not be read. The file was set aside in %1.</source>
        <translation>No se ha podido leer el progreso guardado de un sudoku. El archivo se ha apartado en %1.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::PuzzleTable</name>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>No puzzle matches the filter.</source>
        <translation>Ningún sudoku coincide con el filtro.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReadyPanel</name>
    <message>
        <source>Ready to watch</source>
        <translation>Listo para observar</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>La barra espaciadora reproduce y pausa. Las flechas derecha e izquierda van paso a paso.</translation>
    </message>
    <message>
        <source>To change a clue, click its cell and type.</source>
        <translation>Para cambiar un dato, haz clic en su casilla y escribe.</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>Ver cómo se resuelve</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecentFiles</name>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecoveryOffers</name>
    <message>
        <source>The recovery data was damaged, so the latest changes are missing.</source>
        <translation>Los datos de recuperación estaban dañados, así que faltan los últimos cambios.</translation>
    </message>
    <message>
        <source>Unsaved changes cannot be kept safe from a crash. %1</source>
        <extracomment>%1 is a whole sentence that says why.</extracomment>
        <translation>Los cambios sin guardar no se pueden proteger de un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>There is unsaved work from %1.</source>
        <extracomment>%1 is a date and time, and %2 the name of a file.</extracomment>
        <translation>Hay trabajo sin guardar con fecha %1.</translation>
    </message>
    <message>
        <source>There is unsaved work on %2 from %1.</source>
        <translation>Hay trabajo sin guardar en %2 con fecha %1.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Some recovery data is damaged and cannot be used. It is kept as %1.</source>
        <translation>Algunos datos de recuperación están dañados y no se pueden usar. Se conservan como %1.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RepairList</name>
    <message>
        <source>Repairs</source>
        <translation>Correcciones</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SaveFlow</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios en %1?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Si no, se perderán.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Could not save %1. %2</source>
        <extracomment>%1 is the name of a file, and %2 a whole sentence that says why.</extracomment>
        <translation>No se ha podido guardar %1. %2</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>The layout of %1 cannot take these changes without losing something. Choose a new name.</source>
        <translation>La estructura de %1 no admite estos cambios sin perder algo. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Only a part of %1 was read, and saving would lose the rest. Choose a new name.</source>
        <translation>Solo se ha leído una parte de %1, y al guardar se perdería el resto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa ha modificado %1.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 editado</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes, and reloading it would lose yours.</source>
        <translation>Si lo sobrescribes, se perderán esos cambios; si lo recargas, los tuyos.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recargar</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Crosshatch can read files like %1, but cannot write them. Choose a new name.</source>
        <translation>Crosshatch puede leer archivos como %1, pero no escribirlos. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShiftActions</name>
    <message>
        <source>insert a cell at %1</source>
        <translation>insertar una casilla en %1</translation>
    </message>
    <message>
        <source>Inserting a cell would push the %1 in %2 off the grid.</source>
        <translation>Al insertar una casilla, el %1 de %2 saldría de la cuadrícula.</translation>
    </message>
    <message>
        <source>Insert Anyway</source>
        <translation>Insertar igualmente</translation>
    </message>
    <message>
        <source>delete the cell at %1</source>
        <translation>eliminar la casilla de %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Leave a blank</source>
        <translation>Dejar la casilla vacía</translation>
    </message>
    <message>
        <source>Go back and clear</source>
        <translation>Retroceder y borrar</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>Borrar la casilla</translation>
    </message>
    <message>
        <source>Go to the next row</source>
        <translation>Ir a la fila siguiente</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Moverse</translation>
    </message>
    <message>
        <source>Pencil mark, when solving it yourself</source>
        <translation>Nota, cuando lo resuelves tú</translation>
    </message>
    <message>
        <source>Pause or go on, while watching</source>
        <translation>Pausar o seguir, mientras observas</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>Salir del tablero</translation>
    </message>
    <message>
        <source>Previous or next step or link, while watching</source>
        <translation>Paso o eslabón anterior o siguiente, al observar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SolutionPager</name>
    <message>
        <source>Previous solution</source>
        <translation>Solución anterior</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Solución siguiente</translation>
    </message>
    <message>
        <source>See the solutions</source>
        <translation>Ver las soluciones</translation>
    </message>
    <message>
        <source>Solution %L1 of %L2</source>
        <translation>Solución %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::SpeedBox</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>No steps to show.</source>
        <translation>No hay pasos que mostrar.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepListModel</name>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepText</name>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>Premisa</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueChooser</name>
    <message>
        <source>Choose Techniques</source>
        <translation>Elegir técnicas</translation>
    </message>
    <message>
        <source>&amp;Use these techniques, easiest first:</source>
        <translation>&amp;Usar estas técnicas, de más fácil a más difícil:</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Todas</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Ninguna</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TechniqueGuide</name>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>&amp;Repetir</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>r4c2 is row 4, column 2. In a chain, a filled circle is true and a square false; a solid arrow leads to what must be true, and a dashed one to what cannot be. Point at a sentence to see it on the board.</source>
        <translation>f4c2 es la fila 4, columna 2. En una cadena, un círculo relleno es verdadero y un cuadrado, falso; una flecha continua lleva a lo que debe ser cierto, y una discontinua, a lo que no puede serlo. La frase bajo el puntero se resalta en el tablero.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TopBar</name>
    <message>
        <source>Puzzle %L1 of %L2</source>
        <translation>Sudoku %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::UnfinishedGames</name>
    <message numerus="yes">
        <source>%n cell(s) to go</source>
        <translation>
            <numerusform>falta %n casilla</numerusform>
            <numerusform>faltan %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, puzzle %2 · %3</source>
        <extracomment>%1 is the name of a file, %2 a number, and %3 a phrase such as &quot;12 cells to go&quot;</extracomment>
        <translation>%1, sudoku %2 · %3</translation>
    </message>
    <message>
        <source>No Unfinished Games</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
    <message>
        <source>continue a game</source>
        <translation>continuar una partida</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>Level, rating on the SE scale, and hardest technique</source>
        <translation>Nivel, puntuación en la escala SE y técnica más difícil</translation>
    </message>
</context>
</TS>
