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
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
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
        <source>&amp;Next Puzzle</source>
        <translation>Sudoku &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Puzzle</source>
        <translation>Sudoku &amp;anterior</translation>
    </message>
    <message>
        <source>Add an E&amp;xample</source>
        <translation>Añadir un e&amp;jemplo</translation>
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
        <translation>El&amp;iminar</translation>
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
        <source>&amp;Watch the Steps</source>
        <translation>&amp;Observar los pasos</translation>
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
        <source>Natural &amp;order</source>
        <translation>&amp;Orden natural</translation>
    </message>
    <message>
        <source>&amp;Naked singles first</source>
        <translation>Des&amp;nudos primero</translation>
    </message>
    <message>
        <source>&amp;Hidden singles first</source>
        <translation>Ocultos &amp;primero</translation>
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
        <source>Solve It &amp;Myself</source>
        <translation>&amp;Resolverlo yo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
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
        <source>&amp;About Crosshatch</source>
        <translation>&amp;Acerca de Crosshatch</translation>
    </message>
    <message>
        <source>Places for &amp;%1</source>
        <translation>Lugares del &amp;%1</translation>
    </message>
    <message>
        <source>Chec&amp;k Against the Picture</source>
        <translation>Cotejar con la &amp;imagen</translation>
    </message>
    <message>
        <source>Show &amp;Why</source>
        <translation>Mostrar por &amp;qué</translation>
    </message>
    <message>
        <source>&amp;Remove My Wrong Digits</source>
        <translation>Q&amp;uitar mis números erróneos</translation>
    </message>
    <message>
        <source>&amp;Colour Cells</source>
        <translation>C&amp;olorear casillas</translation>
    </message>
    <message>
        <source>Colour Pencil Mar&amp;ks</source>
        <translation>Colore&amp;ar notas</translation>
    </message>
    <message>
        <source>Clear All Colo&amp;urs</source>
        <translation>&amp;Borrar todos los colores</translation>
    </message>
    <message>
        <source>Filter the &amp;Grid</source>
        <translation>&amp;Filtrar la cuadrícula</translation>
    </message>
    <message>
        <source>Cells With &amp;Two Candidates</source>
        <translation>Casillas con &amp;dos candidatos</translation>
    </message>
    <message>
        <source>Prese&amp;nt</source>
        <translation>Prese&amp;ntar</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto &amp;más pequeño</translation>
    </message>
    <message>
        <source>Keep the Sorted &amp;Order</source>
        <translation>Conser&amp;var este orden</translation>
    </message>
    <message>
        <source>Hold Each Step at Its &amp;Question</source>
        <translation>&amp;Detener cada paso en su pregunta</translation>
    </message>
    <message>
        <source>&amp;Forget the Steps That I Chose</source>
        <translation>Ol&amp;vidar los pasos que elegí</translation>
    </message>
    <message>
        <source>New Pu&amp;zzle</source>
        <translation>&amp;Nuevo sudoku</translation>
    </message>
    <message>
        <source>New &amp;Game</source>
        <translation>Nueva &amp;partida</translation>
    </message>
    <message>
        <source>Gentle, for beginners</source>
        <translation>Suave, para principiantes</translation>
    </message>
    <message>
        <source>&amp;New File</source>
        <translation>N&amp;uevo archivo</translation>
    </message>
    <message>
        <source>Find My T&amp;ypo</source>
        <translation>&amp;Buscar mi errata</translation>
    </message>
    <message>
        <source>&amp;Find a Command</source>
        <translation>&amp;Buscar una orden</translation>
    </message>
    <message>
        <source>&amp;Learn to Solve</source>
        <translation>Aprender a &amp;resolver</translation>
    </message>
    <message>
        <source>Puzzle list</source>
        <translation>Lista de sudokus</translation>
    </message>
    <message>
        <source>&amp;Find or Filter</source>
        <translation>Buscar o &amp;filtrar</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Next Whole Step</source>
        <translation>Siguiente paso entero</translation>
    </message>
    <message>
        <source>Previous Whole Step</source>
        <translation>Anterior paso entero</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Show Solution</source>
        <translation>Ver solución</translation>
    </message>
    <message>
        <source>All Steps Here</source>
        <translation>Todos los pasos aquí</translation>
    </message>
    <message>
        <source>Watch On From This Step</source>
        <translation>Seguir desde este paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>&amp;Play On Through the Collection</source>
        <translation>Se&amp;guir por toda la colección</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Take Over From Here</source>
        <translation>Seguir yo desde aquí</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>Volver a mi partida</translation>
    </message>
    <message>
        <source>Mark Mistakes</source>
        <translation>Marcar errores</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Fill In All Pencil Marks</source>
        <translation>Rellenar todas las notas</translation>
    </message>
    <message>
        <source>Enter the Lone Mark</source>
        <translation>Escribir la nota única</translation>
    </message>
    <message>
        <source>Type In My Digits</source>
        <translation>Teclear mis números</translation>
    </message>
    <message>
        <source>More Tools</source>
        <translation>Más herramientas</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Next Game</source>
        <translation>Siguiente partida</translation>
    </message>
    <message>
        <source>&amp;Title…</source>
        <translation>&amp;Título…</translation>
    </message>
    <message>
        <source>&amp;Generate Puzzles…</source>
        <translation>&amp;Generar sudokus…</translation>
    </message>
    <message>
        <source>Go to the Key Step</source>
        <translation>Ir al paso clave</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Déjame probar</translation>
    </message>
    <message>
        <source>E&amp;xplain Every Step</source>
        <translation>E&amp;xplicar cada paso</translation>
    </message>
    <message>
        <source>Notat&amp;ion in Place of Sentences</source>
        <translation>Notac&amp;ión en lugar de frases</translation>
    </message>
    <message>
        <source>&amp;Sort by What They Lead To</source>
        <translation>&amp;Ordenar por lo que consiguen</translation>
    </message>
    <message>
        <source>Do All the &amp;Basics First</source>
        <translation>Aplicar antes las técnicas &amp;básicas</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>How Do I Get This Cell?</source>
        <translation>¿Cómo resuelvo esta casilla?</translation>
    </message>
    <message>
        <source>Why Not This Digit?</source>
        <translation>¿Por qué no este número?</translation>
    </message>
    <message>
        <source>Back to the Steps</source>
        <translation>Volver a los pasos</translation>
    </message>
    <message>
        <source>Check My Reasoning…</source>
        <translation>Comprobar mi razonamiento…</translation>
    </message>
    <message>
        <source>Ea&amp;siest steps</source>
        <translation>Pasos más &amp;fáciles</translation>
    </message>
    <message>
        <source>Fe&amp;west steps</source>
        <translation>&amp;Menos pasos</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>Unos %1 minutos</translation>
    </message>
    <message>
        <source>Detai&amp;ls</source>
        <translation>Deta&amp;lles</translation>
    </message>
    <message>
        <source>Show Sudoku E&amp;xplainer Ratings</source>
        <translation>Mostrar puntuaciones de Sudoku E&amp;xplainer</translation>
    </message>
    <message>
        <source>Replay My Game</source>
        <translation>Reproducir mi partida</translation>
    </message>
</context>
<context>
    <name>BlockReader</name>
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
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>%1, step by step</source>
        <extracomment>%1 is such as &quot;Puzzle 3&quot;, or a title.</extracomment>
        <translation>%1, paso a paso</translation>
    </message>
    <message>
        <source>Name: {long}   Date: {short}</source>
        <translation>Nombre: {long}   Fecha: {short}</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>sin solución</translation>
    </message>
    <message>
        <source>one of several</source>
        <translation>una de varias</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>varias soluciones</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <extracomment>%1 is the puzzle&apos;s number, and %2 its title.</extracomment>
        <translation>Solución %1: %2</translation>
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
        <translation>Caso {number} de {count}: supón que {placements}.</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>Así que este caso es imposible.</translation>
    </message>
    <message>
        <source>That rules out [removed:the same] again.</source>
        <translation>Eso vuelve a descartar [removed:lo mismo].</translation>
    </message>
    <message>
        <source>One way would be {placements}.</source>
        <translation>Una manera sería {placements}.</translation>
    </message>
    <message>
        <source>The other would be {placements}. Every row, column and box has the same digits as before.</source>
        <translation>La otra sería {placements}. Cada fila, columna y caja tiene los mismos números que antes.</translation>
    </message>
</context>
<context>
    <name>ChainSentences</name>
    <message>
        <source>[base:{cells}] can only be [base:{digits}]. Try each in turn.</source>
        <extracomment>{cells} is one cell, {digits} a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{cells}] solo puede ser [base:{digits}]. Prueba los casos uno por uno.</translation>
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
        <translation>En ambos casos, [base:{cell} es {digits}], y nada más.</translation>
    </message>
    <message>
        <source>Only [base:{digits} can go in {cells}], which rules out [removed:{candidates}].</source>
        <extracomment>{cells} is one cell, {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>[base:En {cells} solo cabe {digits}], lo que descarta [removed:{candidates}].</translation>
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
    <message>
        <source>We are back at the start, so the chain is a loop. If we supposed wrongly, it runs backwards: what was true is false, and what was false is true. What follows holds both ways.</source>
        <translation>Hemos vuelto al principio, así que la cadena es un bucle. Si la suposición era falsa, se recorre al revés: lo que era cierto es falso, y lo que era falso es cierto. Lo que sigue vale en ambos casos.</translation>
    </message>
    <message>
        <source>{inHouse}, {digit} can only go in [base:{cells}]. Try each in turn.</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>{inHouse}, el {digit} solo puede ir en [base:{cells}]. Prueba los casos uno por uno.</translation>
    </message>
    <message>
        <source>That contradicts what we had for {digit} in {cells}.</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>Eso contradice lo que teníamos para el {digit} en {cells}.</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>one cell</comment>
        <translation>Así solo queda [base:{cells} para el {digit}] {inHouse}.</translation>
    </message>
    <message>
        <source>That leaves only [base:{cells} for {digit}] {inHouse}.</source>
        <comment>several cells</comment>
        <translation>Así solo quedan [base:{cells} para el {digit}] {inHouse}.</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], which leaves [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter, and {cells} its one cell</extracomment>
        <translation>A {set} le falta el [cover:{lost}], así que queda [base:el {digit} en {cells}].</translation>
    </message>
    <message>
        <source>{set} lacks [cover:{lost}], so it needs all its other digits, including [base:{digit} in {cells}].</source>
        <extracomment>{set} is a letter. {cells} is one cell, or a list joined by &quot;or&quot;.</extracomment>
        <translation>A {set} le falta el [cover:{lost}], así que necesita todos sus demás números, incluido [base:el {digit} en {cells}].</translation>
    </message>
    <message>
        <source>{inHouse}, that rules out [cover:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list</extracomment>
        <translation>{inHouse}, eso descarta [cover:el {digit} en {cells}].</translation>
    </message>
    <message>
        <source>The same goes for [base:{digit} in {cells}], another digit of that set.</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Lo mismo vale para [base:el {digit} de {cells}], otro número de ese conjunto.</translation>
    </message>
    <message>
        <source>The same goes for {digit}, which both sets also have: [base:it is in {cells}].</source>
        <extracomment>{cells} is a list joined by &quot;or&quot;</extracomment>
        <translation>Lo mismo vale para el {digit}, que también aparece en ambos conjuntos: [base:está en {cells}].</translation>
    </message>
    <message>
        <source>So we supposed wrongly, and [base:{digit} is in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Así que la suposición era falsa, y [base:el {digit} está en {cells}].</translation>
    </message>
    <message>
        <source>That closes a loop, so what follows holds both ways round.</source>
        <translation>Eso cierra un bucle, así que lo que sigue vale en ambos sentidos.</translation>
    </message>
    <message>
        <source>Each case that is possible rules out [removed:{candidates}].</source>
        <translation>Cada caso posible descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>So this case is impossible.</source>
        <translation>Así que este caso es imposible.</translation>
    </message>
    <message>
        <source>So [base:{cells} is {digit}], or else [base:{lastCells} is {lastDigit}].</source>
        <translation>Así que [base:{cells} es un {digit}], o bien [base:{lastCells} es un {lastDigit}].</translation>
    </message>
    <message>
        <source>Thus {cell} is [base:{own}], or sees the [base:{digit} in {cells}].</source>
        <extracomment>{cells} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Por tanto, {cell} es un [base:{own}] o ve el [base:{digit} de {cells}].</translation>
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
        <translation>Únicos para empezar</translation>
    </message>
    <message>
        <source>Singles all the way</source>
        <translation>Únicos de principio a fin</translation>
    </message>
    <message>
        <source>Singles to the end</source>
        <translation>Únicos hasta el final</translation>
    </message>
    <message numerus="yes">
        <source>then %n single(s)</source>
        <translation>
            <numerusform>luego %n único</numerusform>
            <numerusform>luego %n únicos</numerusform>
        </translation>
    </message>
    <message>
        <source>others</source>
        <extracomment>Ends a list of techniques, after &quot;and&quot;</extracomment>
        <translation>otros</translation>
    </message>
    <message numerus="yes">
        <source>[placed:Singles were enough] for the %n open cell(s).</source>
        <translation>
            <numerusform>[placed:Bastaron los únicos] para %n casilla vacía.</numerusform>
            <numerusform>[placed:Bastaron los únicos] para las %n casillas vacías.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:%n candidate(s)].</source>
        <translation>
            <numerusform>La clave fue [extra:el paso {number}, {technique}], que descartó [removed:%n candidato].</numerusform>
            <numerusform>La clave fue [extra:el paso {number}, {technique}], que descartó [removed:%n candidatos].</numerusform>
        </translation>
    </message>
    <message>
        <source>The key was [extra:step {number}, {technique}], which ruled out [removed:{candidates}].</source>
        <translation>La clave fue [extra:el paso {number}, {technique}], que descartó [removed:{candidates}].</translation>
    </message>
    <message>
        <source>Key step</source>
        <translation>Paso clave</translation>
    </message>
    <message>
        <source>The {digit} {inHouse}</source>
        <extracomment>A step in a list, such as &quot;The 6 in row 2&quot;</extracomment>
        <translation>El {digit} {inHouse}</translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a digit had just one place in a row, column or box.</source>
        <translation>
            <numerusform>En %n ocasión un número tenía un solo lugar en una fila, columna o caja.</numerusform>
            <numerusform>En %n ocasiones un número tenía un solo lugar en una fila, columna o caja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n step(s) a cell had just one digit left.</source>
        <translation>
            <numerusform>En %n ocasión a una casilla le quedaba un solo número.</numerusform>
            <numerusform>En %n ocasiones a una casilla le quedaba un solo número.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s).</source>
        <extracomment>{techniques} is a list of names</extracomment>
        <translation>
            <numerusform>Los únicos colocaron primero %n número.</numerusform>
            <numerusform>Los únicos colocaron los %n primeros números.</numerusform>
        </translation>
    </message>
    <message>
        <source>First the way was cleared by {techniques}.</source>
        <translation>Primero se abrió camino con {techniques}.</translation>
    </message>
    <message numerus="yes">
        <source>Singles placed the first %n digit(s), and then the way was cleared by {techniques}.</source>
        <translation>
            <numerusform>Los únicos colocaron primero %n número, y luego se abrió camino con {techniques}.</numerusform>
            <numerusform>Los únicos colocaron los %n primeros números, y luego se abrió camino con {techniques}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then [placed:%n single(s) filled the grid], beginning with {first}.</source>
        <extracomment>{first} is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>
            <numerusform>Después, [placed:%n único completó la cuadrícula]: {first}.</numerusform>
            <numerusform>Después, [placed:%n únicos completaron la cuadrícula], empezando por {first}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rest took singles and [placed:%n other step(s)], of which the hardest was {technique}.</source>
        <translation>
            <numerusform>El resto requirió únicos y [placed:%n paso más]: {technique}.</numerusform>
            <numerusform>El resto requirió únicos y [placed:%n pasos más]; el más difícil fue {technique}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Únicos</translation>
    </message>
    <message>
        <source>Why not %1 in %2?</source>
        <extracomment>%1 is a digit, and %2 such as &quot;row 4, column 2&quot;</extracomment>
        <translation>¿Por qué no el %1 en %2?</translation>
    </message>
    <message>
        <source>How do I get %1?</source>
        <extracomment>%1 is such as &quot;row 4, column 2&quot;</extracomment>
        <translation>¿Cómo resuelvo %1?</translation>
    </message>
    <message>
        <source>singles finish</source>
        <extracomment>After a step, singles finish the puzzle. Keep it short.</extracomment>
        <translation>bastan únicos</translation>
    </message>
    <message>
        <source>basics finish</source>
        <extracomment>After a step, singles, intersections and subsets finish the puzzle. Keep it short.</extracomment>
        <translation>basta lo básico</translation>
    </message>
    <message numerus="yes">
        <source>+%n digit(s)</source>
        <translation>
            <numerusform>+%n número</numerusform>
            <numerusform>+%n números</numerusform>
        </translation>
    </message>
    <message>
        <source>No such step</source>
        <translation>No hay tal paso</translation>
    </message>
    <message>
        <source>No step here changes that cell or digit.</source>
        <translation>Ningún paso de aquí cambia esa casilla o ese número.</translation>
    </message>
    <message>
        <source>Nothing left to choose</source>
        <translation>No queda nada que elegir</translation>
    </message>
    <message>
        <source>The steps so far have filled the grid.</source>
        <translation>Los pasos dados ya han llenado la cuadrícula.</translation>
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
    <name>CheckTool</name>
    <message>
        <source>enter %1 in %2</source>
        <translation>escribir el %1 en %2</translation>
    </message>
    <message>
        <source>clear %1</source>
        <translation>borrar %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>cambiar %1</translation>
    </message>
    <message>
        <source>pencil mark in %1</source>
        <translation>nota en %1</translation>
    </message>
</context>
<context>
    <name>ColourNames</name>
    <message>
        <source>Blue Circle</source>
        <translation>Círculo azul</translation>
    </message>
    <message>
        <source>Orange Square</source>
        <translation>Cuadrado naranja</translation>
    </message>
    <message>
        <source>Green Diamond</source>
        <translation>Rombo verde</translation>
    </message>
    <message>
        <source>Purple Triangle</source>
        <translation>Triángulo morado</translation>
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
        <translation>Sigue las casillas que solo pueden ser {digits}.</translation>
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
    <message>
        <source>It may be an input that holds nothing but clues and their layout.</source>
        <translation>Puede ser una entrada que solo contenga los números dados y su disposición.</translation>
    </message>
    <message>
        <source>It must not be an input.</source>
        <translation>No puede ser una entrada.</translation>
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
        <source>The format to write: sdm (the default), sdk or ss.</source>
        <translation>El formato de salida: sdm (por defecto), sdk o ss.</translation>
    </message>
    <message>
        <source>Leave out each puzzle that is an earlier one relabelled, transposed, or with its bands, stacks, rows or columns permuted.</source>
        <translation>Omite cada sudoku que sea uno anterior con los dígitos cambiados, traspuesto o con sus bandas, pilas, filas o columnas permutadas.</translation>
    </message>
    <message>
        <source>The candidates are part of this puzzle, and its clues alone would be another one.</source>
        <translation>Los candidatos forman parte de este sudoku, y sus números dados por sí solos serían otro.</translation>
    </message>
    <message>
        <source>Without --json only the clues are written, so a puzzle that needs its candidates, such as a Sukaku, is reported and left out. The format of the input is found from its content.</source>
        <translation>Sin --json solo se escriben los números dados, así que un sudoku que necesita sus candidatos, como un Sukaku, se notifica y se omite. El formato de la entrada se deduce de su contenido.</translation>
    </message>
    <message>
        <source>Write one JSON object a line, with each puzzle&apos;s clues, entries, pencil marks, title and doubtful cells.</source>
        <translation>Escribe un objeto JSON por línea, con los números dados, las entradas, las notas, el título y las casillas dudosas de cada sudoku.</translation>
    </message>
    <message>
        <source>--json and --to cannot be used together.</source>
        <translation>--json y --to no se pueden usar a la vez.</translation>
    </message>
</context>
<context>
    <name>DrillSentences</name>
    <message>
        <source>Find the pattern, and [base:mark the cells of one set]. Press Next Set before each further set.</source>
        <translation>Busca el patrón y [base:marca las casillas de un conjunto]. Pulsa «Siguiente conjunto» antes de cada uno de los demás.</translation>
    </message>
    <message>
        <source>[base:Draw each case]: mark the candidate that it supposes, then one that this makes false, then one that must be true, and so on. Press Next Case before each further case.</source>
        <translation>[base:Dibuja cada caso]: marca el candidato que supone, luego uno que así resulta falso, luego uno que tiene que ser cierto, y así sucesivamente. Pulsa «Siguiente caso» antes de cada uno de los demás.</translation>
    </message>
    <message>
        <source>Here is one.</source>
        <translation>Aquí hay un ejemplo.</translation>
    </message>
    <message>
        <source>[placed:The pattern is right.]</source>
        <translation>[placed:El patrón es correcto.]</translation>
    </message>
    <message>
        <source>Now [removed:strike out every candidate] that it removes.</source>
        <translation>Ahora [removed:tacha todos los candidatos] que descarta.</translation>
    </message>
    <message>
        <source>Look at the candidates for [focus:{digits}].</source>
        <translation>Fíjate en los candidatos [focus:{digits}].</translation>
    </message>
    <message>
        <source>Look at [focus:{cells}].</source>
        <translation>Fíjate en [focus:{cells}].</translation>
    </message>
    <message>
        <source>Start with [focus:{digits} in {cells}].</source>
        <translation>Empieza por [focus:el {digits} de {cells}].</translation>
    </message>
    <message>
        <source>Look [focus:{inHouses}].</source>
        <translation>Busca [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>Where can {digits} go [focus:{inHouses}]?</source>
        <translation>¿Dónde hay sitio para {digits} [focus:{inHouses}]?</translation>
    </message>
    <message>
        <source>Find a row, column or box with one empty cell. Choose that cell, and type its digit.</source>
        <translation>Busca una fila, columna o caja con una sola casilla vacía. Elige esa casilla y teclea su número.</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a box. Choose that cell, and type the digit.</source>
        <translation>Busca un número al que solo le quede un lugar en una caja. Elige esa casilla y teclea el número.</translation>
    </message>
    <message>
        <source>Find a digit that has one place left in a row or column. Choose that cell, and type the digit.</source>
        <translation>Busca un número al que solo le quede un lugar en una fila o columna. Elige esa casilla y teclea el número.</translation>
    </message>
    <message>
        <source>Find a cell that can take only one digit. Choose it, and type the digit.</source>
        <translation>Busca una casilla en la que solo quepa un número. Elígela y teclea el número.</translation>
    </message>
    <message>
        <source>[base:Mark the candidate] without which every cell would have two.</source>
        <translation>[base:Marca el candidato] sin el cual todas las casillas tendrían dos.</translation>
    </message>
    <message>
        <source>[base:Mark linked places of one digit], enough to remove something. They get their colours when you check.</source>
        <translation>[base:Marca lugares enlazados de un número], los suficientes para descartar algo. Recibirán sus colores al comprobar.</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digits] in each of its cells.</source>
        <translation>Busca el patrón y [base:marca sus números] en cada una de sus casillas.</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its digit] in each of its cells.</source>
        <translation>Busca el patrón y [base:marca su número] en cada una de sus casillas.</translation>
    </message>
    <message>
        <source>[base:Mark the two like cells], and the places of the digit that links them.</source>
        <translation>[base:Marca las dos casillas iguales] y los lugares del número que las enlaza.</translation>
    </message>
    <message>
        <source>Find the rectangle, and [base:mark its four corners].</source>
        <translation>Busca el rectángulo y [base:marca sus cuatro esquinas].</translation>
    </message>
    <message>
        <source>Find the pattern, and [base:mark its cells].</source>
        <translation>Busca el patrón y [base:marca sus casillas].</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: in each cell, mark first the candidate that would be false, and then the one that would be true.</source>
        <translation>[base:Dibuja la cadena]: en cada casilla, marca primero el candidato que sería falso y luego el que sería cierto.</translation>
    </message>
    <message>
        <source>[base:Draw the chain]: mark its candidates in order, from the one that you suppose false. Strong and weak links take turns.</source>
        <translation>[base:Dibuja la cadena]: marca sus candidatos en orden, desde el que supones falso. Los enlaces fuertes y débiles se alternan.</translation>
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
    <name>ExocetSentences</name>
    <message>
        <source>As step {step} showed, the targets [extra:{targets}] repeat the two digits of the base, [base:{base}].</source>
        <translation>Como mostró el paso {step}, los objetivos [extra:{targets}] repiten los dos números de la base, [base:{base}].</translation>
    </message>
    <message>
        <source>The base, [base:{base}], holds two of [base:{digits}].</source>
        <translation>La base, [base:{base}], contiene dos de estos números: [base:{digits}].</translation>
    </message>
    <message>
        <source>Double Exocet</source>
        <translation>Exocet doble</translation>
    </message>
    <message>
        <source>no {digit}</source>
        <extracomment>An item of a list that follows &quot;they can take&quot;</extracomment>
        <translation>ningún lugar para el {digit}</translation>
    </message>
    <message>
        <source>{digit} only {inHouses}</source>
        <translation>el {digit} solo {inHouses}</translation>
    </message>
    <message>
        <source>The targets, [extra:{targets}], lie in the two boxes in line with it. Their companions, [witness:{companions}], can hold none of those digits.</source>
        <translation>Los objetivos, [extra:{targets}], están en las dos cajas alineadas con ella. Sus compañeras, [witness:{companions}], no admiten ninguno de esos números.</translation>
    </message>
    <message>
        <source>Each digit is needed three times on the cross lines, [base:{lines}].</source>
        <translation>Cada número hace falta tres veces en las líneas cruzadas: [base:{lines}].</translation>
    </message>
    <message>
        <source>Beyond these three boxes, they can take [cover:{covers}]. That is twice at most.</source>
        <translation>Fuera de estas tres cajas, admiten [cover:{covers}]. Son dos veces como mucho.</translation>
    </message>
    <message>
        <source>The base has no {digit} left, so neither target can be {digit}.</source>
        <translation>A la base no le queda ningún lugar para el {digit}, así que ningún objetivo puede ser un {digit}.</translation>
    </message>
    <message>
        <source>A target can hold no digit that the base lacks.</source>
        <translation>Un objetivo no puede tener ningún número que le falte a la base.</translation>
    </message>
    <message>
        <source>Neither target can be {digit}, so it is not in the base.</source>
        <translation>Ningún objetivo puede ser {digit}, así que no está en la base.</translation>
    </message>
    <message>
        <source>If {digit} were in the base, the cross lines would need it in both targets, which must differ.</source>
        <translation>Si el {digit} estuviera en la base, las líneas cruzadas lo necesitarían en ambos objetivos, que deben ser distintos.</translation>
    </message>
    <message>
        <source>If {cell} were {digit}, the other two cross lines would both need their {digit} [cover:{inHouses}].</source>
        <translation>Si {cell} fuera un {digit}, las otras dos líneas cruzadas necesitarían ambas su {digit} [cover:{inHouses}].</translation>
    </message>
    <message>
        <source>{cell} is {digit}, so {pair} must be {digit} too, and only one of them can.</source>
        <extracomment>{pair} is two cells joined by &quot;or&quot;</extracomment>
        <translation>{cell} es un {digit}, así que {pair} también debe ser un {digit}, y solo una de ellas puede.</translation>
    </message>
    <message>
        <source>{cell} is {digit}. So {digit} is in a base cell, in a target, and on the cross lines [cover:{inHouses}].</source>
        <translation>{cell} es un {digit}. Así que el {digit} está en una casilla de la base, en un objetivo y en las líneas cruzadas [cover:{inHouses}].</translation>
    </message>
    <message>
        <source>Neither of them can be {digit}.</source>
        <translation>Ninguna de las dos puede ser un {digit}.</translation>
    </message>
    <message>
        <source>Just one of them can take a base digit, so that one equals {target}.</source>
        <translation>Solo una de ellas admite un número de la base, así que es igual a {target}.</translation>
    </message>
    <message>
        <source>So a digit of the base needs a third place on them, inside these boxes. The base sees all those cells but the companions and the targets. So the two targets repeat the two digits of the base, whatever else is supposed.</source>
        <translation>Así, un número de la base necesita en ellas un tercer lugar, dentro de estas cajas. La base ve todas esas casillas salvo las compañeras y los objetivos. Por tanto, los dos objetivos repiten los dos números de la base, se suponga lo que se suponga.</translation>
    </message>
    <message>
        <source>For the same reasons [extra:{otherTargets}], with the companions [witness:{otherCompanions}], repeat a second base, [base:{otherBase}].</source>
        <translation>Por las mismas razones, [extra:{otherTargets}], con las compañeras [witness:{otherCompanions}], repiten una segunda base, [base:{otherBase}].</translation>
    </message>
    <message>
        <source>A digit of both bases would be in a target of each too, and so four times in three boxes, or twice in one line. So the two bases hold all four digits. Each is in a base cell, in a target, and on the cross lines in both of [cover:the houses named for it].</source>
        <translation>Un número de ambas bases estaría también en un objetivo de cada una, es decir, cuatro veces en tres cajas o dos en una línea. Así que las dos bases contienen los cuatro números. Cada uno está en una casilla de base, en un objetivo y en las líneas cruzadas en [cover:las dos unidades nombradas para él].</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>A target&apos;s digit must come again in its mirror cells, in the other target&apos;s box. That leaves {firstDigits} for [extra:{first}], and {lastDigits} for [extra:{last}]. No such pair is also in the base if {cell} is {digit}.</source>
        <extracomment>{firstDigits} and {lastDigits} are digits joined by &quot;or&quot;</extracomment>
        <translation>El número de un objetivo debe repetirse en sus casillas espejo, en la caja del otro. Eso deja {firstDigits} para [extra:{first}] y {lastDigits} para [extra:{last}]. Ninguno de esos pares está también en la base si {cell} es un {digit}.</translation>
    </message>
    <message>
        <source>The digit of [extra:{target}] is needed in the other target&apos;s box too, but not on its own line or the base&apos;s, nor in a target or companion. That leaves its mirror cells, {mirror}.</source>
        <extracomment>{mirror} is two cells joined by &quot;or&quot;</extracomment>
        <translation>El número de [extra:{target}] hace falta también en la caja del otro objetivo, pero no en su propia línea ni en la de la base, ni en un objetivo o una compañera. Quedan sus casillas espejo, {mirror}.</translation>
    </message>
</context>
<context>
    <name>ExoticSentences</name>
    <message>
        <source>[base:The first {count} houses] share no place, so each needs its own {digit}. Between them they supply every {digit} in [cover:the other {count}].</source>
        <extracomment>{count} is 2 or more. The houses are rows, columns and boxes.</extracomment>
        <translation>[base:Las primeras {count} unidades] no comparten ningún lugar, así que cada una necesita su propio {digit}. Entre todas aportan el {digit} de cada una de [cover:las otras {count}].</translation>
    </message>
    <message>
        <source>A {digit} that lies in two of [cover:those] would leave too few for the rest.</source>
        <translation>Si el {digit} estuviera en dos de [cover:estas] dejaría muy pocas para el resto.</translation>
    </message>
    <message>
        <source>If the stem is [base:{digit}], it takes {digit} from {set}, which must then hold {common}.</source>
        <extracomment>{set} is the letter of a set</extracomment>
        <translation>Si el tallo es un [base:{digit}], le quita el {digit} a {set}, que entonces debe contener el {common}.</translation>
    </message>
    <message>
        <source>The stem, [base:{cell}], can only be [base:{digits}].</source>
        <translation>El tallo, [base:{cell}], solo puede ser [base:{digits}].</translation>
    </message>
    <message>
        <source>So one of the sets holds {digit}, and a cell that sees every {digit} in them cannot.</source>
        <translation>Así que uno de los conjuntos contiene el {digit}, y una casilla que vea cada lugar del {digit} en ellos no puede.</translation>
    </message>
    <message>
        <source>Outside the box where the lines cross, only in the wings, [extra:{wings}]. A digit that is in neither wing must serve both lines from inside that box, and so is in [extra:{crossing}].</source>
        <translation>Fuera de la caja donde se cruzan las líneas, solo en las alas, [extra:{wings}]. Un número que no esté en ningún ala debe servir a ambas líneas desde esa caja, y por tanto está en [extra:{crossing}].</translation>
    </message>
    <message>
        <source>In the same way, [base:{digits}] must each be in a wing or in [extra:{crossing}].</source>
        <translation>Del mismo modo, [base:{digits}] deben estar cada uno en un ala o en [extra:{crossing}].</translation>
    </message>
    <message>
        <source>So {count} digits fill these {count} cells, once each, and leave no room for others.</source>
        <extracomment>{count} is 3 or 4</extracomment>
        <translation>Así, {count} números llenan estas {count} casillas, una vez cada uno, y no dejan sitio para otros.</translation>
    </message>
    <message>
        <source>Each still needs a place on one of its lines inside the box, so it is nowhere else in that box.</source>
        <translation>Cada uno necesita aún un lugar en una de sus líneas dentro de la caja, así que no está en otra parte de ella.</translation>
    </message>
    <message>
        <source>Where can {digits} go [base:{inLines}]?</source>
        <translation>¿Dónde pueden ir {digits} [base:{inLines}]?</translation>
    </message>
    <message>
        <source>A candidate that is counted twice would use up two of them.</source>
        <translation>Un candidato contado dos veces gastaría dos de ellos.</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] where {rows} cross {columns}.</source>
        <translation>Mire [base:las {count} casillas libres] donde se cruzan {rows} y {columns}.</translation>
    </message>
    <message>
        <source>Look at [base:the {count} open cells] that share both a box and a line with one of [witness:{pivots}].</source>
        <translation>Mire [base:las {count} casillas libres] que comparten caja y línea con una de [witness:{pivots}].</translation>
    </message>
    <message>
        <source>As step {step} showed, [base:{digits}] cannot fill [base:these twelve cells].</source>
        <translation>Como mostró el paso {step}, [base:{digits}] no pueden llenar [base:estas doce casillas].</translation>
    </message>
    <message>
        <source>Could [base:{digits}] fill [base:{cells}]?</source>
        <translation>¿Podrían [base:{digits}] llenar [base:{cells}]?</translation>
    </message>
    <message>
        <source>In each of the four boxes, three of these cells form a diagonal, which may wrap around. That of [cover:{contrary}] slopes against the other three.</source>
        <translation>En cada una de las cuatro cajas, tres de estas casillas forman una diagonal, que puede dar la vuelta. La de [cover:{contrary}] se inclina al revés que las otras tres.</translation>
    </message>
    <message>
        <source>One of their other candidates, the guardians, must be true. There is only [extra:{candidates}].</source>
        <extracomment>{candidates} is one candidate or more, such as &quot;4 in r1c2&quot;</extracomment>
        <translation>Uno de sus otros candidatos, los guardianes, debe ser cierto. Solo hay [extra:{candidates}].</translation>
    </message>
    <message>
        <source>That accounts for all their candidates, and makes just {count} digits for {count} cells. So each is needed there, and can be nowhere else in the house that was named for it.</source>
        <extracomment>{count} is 12 or more</extracomment>
        <translation>Eso cubre todos sus candidatos y da justo {count} números para {count} casillas. Así que cada uno hace falta ahí y no puede estar en otra parte de la unidad nombrada para él.</translation>
    </message>
    <message>
        <source>So {cell} can be none of the three digits.</source>
        <translation>Así que {cell} no puede ser ninguno de los tres números.</translation>
    </message>
    <message>
        <source>That is impossible, whatever else is supposed.</source>
        <translation>Eso es imposible, se suponga lo que se suponga.</translation>
    </message>
    <message>
        <source>No guardian, that is no other candidate, is left in the other eleven.</source>
        <translation>En las otras once no queda ningún guardián, es decir, ningún otro candidato.</translation>
    </message>
    <message>
        <source>If {digit} is in a fin, no cell that sees every fin can be {digit}. Otherwise leave the fins aside.</source>
        <translation>Si el {digit} está en una aleta, ninguna casilla que vea todas las aletas puede ser un {digit}. Si no, las aletas no cuentan.</translation>
    </message>
    <message>
        <source>[base:{house}] needs its {digit} in {places}.</source>
        <extracomment>{places} is a list joined by &quot;or&quot;</extracomment>
        <translation>[base:{house}] necesita su {digit} en {places}.</translation>
    </message>
    <message>
        <source>[cover:{house}] covers {cells}.</source>
        <translation>[cover:{house}] cubre {cells}.</translation>
    </message>
    <message>
        <source>Nothing covers [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>Nada cubre [extra:{cells}].</translation>
    </message>
    <message>
        <source>Two of the first houses share [extra:{cells}].</source>
        <extracomment>{cells} is one cell or more</extracomment>
        <translation>Dos de las primeras unidades comparten [extra:{cells}].</translation>
    </message>
    <message>
        <source>Such a place is a fin.</source>
        <translation>Un lugar así es una aleta.</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once.</source>
        <translation>{inHouse} pueden usar {digits} una vez.</translation>
    </message>
    <message>
        <source>{inHouse} they can use {digits} once each.</source>
        <translation>{inHouse} pueden usar {digits} una vez cada uno.</translation>
    </message>
    <message>
        <source>Along a diagonal, and round to its start, the three digits count up in one direction, which an arrow shows. In boxes that share rows, both arrows point down or both up, or else a row would have a digit twice. In boxes that share columns, both point left or both right.</source>
        <translation>A lo largo de una diagonal, y de vuelta a su inicio, los tres números suben en un sentido, que indica una flecha. En cajas que comparten filas, ambas flechas apuntan abajo o ambas arriba, o alguna fila repetiría un número. En cajas que comparten columnas, ambas apuntan a la izquierda o ambas a la derecha.</translation>
    </message>
    <message>
        <source>So the [base:three like diagonals] all point the same way.</source>
        <translation>Así que las [base:tres diagonales iguales] apuntan todas en el mismo sentido.</translation>
    </message>
    <message>
        <source>[cover:The fourth] would have to point that way too, both down the rows and across the columns. With its slope it can do [removed:only one or the other].</source>
        <translation>[cover:La cuarta] tendría que apuntar igual, tanto en vertical como en horizontal. Con su inclinación, [removed:solo puede cumplir una de las dos cosas].</translation>
    </message>
    <message>
        <source>No guardian is left in the other eleven.</source>
        <translation>En las otras once no queda ningún guardián.</translation>
    </message>
    <message>
        <source>A guardian must be true, and there is only [extra:{candidates}].</source>
        <translation>Algún guardián debe ser cierto, y solo hay [extra:{candidates}].</translation>
    </message>
</context>
<context>
    <name>FaultSentences</name>
    <message>
        <source>Nothing is marked yet.</source>
        <translation>Aún no hay nada marcado.</translation>
    </message>
    <message>
        <source>{cells} is already filled.</source>
        <translation>{cells} ya está rellena.</translation>
    </message>
    <message>
        <source>{cells} has no candidate {digits}.</source>
        <translation>{cells} no tiene el candidato {digits}.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} cells.</source>
        <translation>Este patrón tiene exactamente {wanted} casillas.</translation>
    </message>
    <message>
        <source>This pattern has at least {wanted} cells.</source>
        <translation>Este patrón tiene al menos {wanted} casillas.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} digits, but you marked {digits}.</source>
        <translation>Este patrón tiene exactamente {wanted} números, pero has marcado {digits}.</translation>
    </message>
    <message>
        <source>This pattern is about one digit, but you marked {digits}.</source>
        <translation>Este patrón trata de un solo número, pero has marcado {digits}.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row, column or box.</source>
        <translation>{cells} no están en una misma fila, columna ni caja.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one box.</source>
        <translation>{cells} no están en una misma caja.</translation>
    </message>
    <message>
        <source>{cells} do not lie in one row or column.</source>
        <translation>{cells} no están en una misma fila ni columna.</translation>
    </message>
    <message>
        <source>{cells} all lie {inHouses}. A wing turns a corner.</source>
        <translation>{cells} están todas {inHouses}. Un Wing dobla una esquina.</translation>
    </message>
    <message>
        <source>{houses} already has {digits}, in [removed:{culprits}].</source>
        <translation>{houses} ya tiene un {digits}, en [removed:{culprits}].</translation>
    </message>
    <message>
        <source>The row, the column and the box of {cells} each have [removed:another empty cell].</source>
        <translation>La fila, la columna y la caja de {cells} tienen cada una [removed:otra casilla vacía].</translation>
    </message>
    <message>
        <source>{houses} has a third place for {digits}: [removed:{culprits}].</source>
        <translation>{houses} tiene un tercer lugar para el {digits}: [removed:{culprits}].</translation>
    </message>
    <message>
        <source>{inHouses}, {digits} could also go in [removed:{anyCulprit}].</source>
        <translation>{inHouses}, también hay sitio para {digits} en [removed:{anyCulprit}].</translation>
    </message>
    <message>
        <source>{cells} could also be [removed:{anyDigit}].</source>
        <translation>{cells} también podría ser [removed:{anyDigit}].</translation>
    </message>
    <message>
        <source>{cells} has the candidates {digits}, but here it must have exactly {wanted} candidates.</source>
        <translation>{cells} tiene los candidatos {digits}, pero aquí debe tener exactamente {wanted}.</translation>
    </message>
    <message>
        <source>Between them, {cells} have the candidates {digits}. They must have exactly {wanted} candidates.</source>
        <translation>En conjunto, {cells} tienen los candidatos {digits}. Deben ser exactamente {wanted}.</translation>
    </message>
    <message>
        <source>{cells} does not see [removed:{culprits}]: they share no row, column or box.</source>
        <translation>{cells} no ve [removed:{culprits}]: no comparten fila, columna ni caja.</translation>
    </message>
    <message>
        <source>{cells} sees none of these cells: [removed:{culprits}].</source>
        <translation>{cells} no ve ninguna de estas casillas: [removed:{culprits}].</translation>
    </message>
    <message>
        <source>This fish lies in {wanted} rows and {wanted} columns, but your marks lie {inHouses}.</source>
        <translation>Este pez ocupa {wanted} filas y {wanted} columnas, pero tus marcas están {inHouses}.</translation>
    </message>
    <message>
        <source>The marks must lie in two, three or four rows, or in as many columns.</source>
        <translation>Las marcas deben estar en dos, tres o cuatro filas, o en otras tantas columnas.</translation>
    </message>
    <message>
        <source>Whichever box holds the fin, the other places {inHouses} need more than {wanted} lines to cover them.</source>
        <translation>Esté la aleta en la caja que esté, hacen falta más de {wanted} líneas para cubrir los demás lugares {inHouses}.</translation>
    </message>
    <message>
        <source>The marks must lie in two rows or in two columns, two in each.</source>
        <translation>Las marcas deben estar en dos filas o en dos columnas, dos en cada una.</translation>
    </message>
    <message>
        <source>Two of the marks must lie in a row, and the other two in a column.</source>
        <translation>Dos de las marcas deben estar en una fila, y las otras dos en una columna.</translation>
    </message>
    <message>
        <source>The marks must be the places in one box, and a pair of places outside it that see each other.</source>
        <translation>Las marcas deben ser los lugares de una caja y dos lugares fuera de ella que se vean entre sí.</translation>
    </message>
    <message>
        <source>Nothing joins the two pairs: no place of one sees a place of the other.</source>
        <translation>Nada une las dos parejas: ningún lugar de una ve un lugar de la otra.</translation>
    </message>
    <message>
        <source>{inHouses}, the places for {digits} do not fit on one row and one column.</source>
        <translation>{inHouses}, los lugares del {digits} no caben en una fila y una columna.</translation>
    </message>
    <message>
        <source>Neither of {cells} lies on the row or the column that hold the places in the box.</source>
        <translation>Ninguna de las casillas {cells} está en la fila ni en la columna que contienen los lugares de la caja.</translation>
    </message>
    <message>
        <source>[removed:{culprits}] must share one digit, and the other digit of each must be a different candidate of {cells}.</source>
        <translation>[removed:{culprits}] deben compartir un número, y el otro número de cada una debe ser un candidato distinto de {cells}.</translation>
    </message>
    <message>
        <source>No two of these cells have the same two candidates and no others.</source>
        <translation>No hay dos de estas casillas que tengan solo los mismos dos candidatos.</translation>
    </message>
    <message>
        <source>{cells} are not the corners of a rectangle.</source>
        <translation>{cells} no son las esquinas de un rectángulo.</translation>
    </message>
    <message>
        <source>The corners must lie in exactly two boxes, or their digits could not be swapped.</source>
        <translation>Las esquinas deben estar en exactamente dos cajas; si no, sus números no podrían intercambiarse.</translation>
    </message>
    <message>
        <source>At least one corner must have just two candidates.</source>
        <translation>Al menos una esquina debe tener solo dos candidatos.</translation>
    </message>
    <message>
        <source>{cells} is a clue, so its digit could not be swapped.</source>
        <translation>{cells} es un dato, así que su número no podría intercambiarse.</translation>
    </message>
    <message>
        <source>At least two of the corners must be solved already.</source>
        <translation>Al menos dos de las esquinas deben estar ya resueltas.</translation>
    </message>
    <message>
        <source>The opposite corners {cells} cannot hold the same digit, so there is nothing to swap.</source>
        <translation>Las esquinas opuestas {cells} no pueden contener el mismo número, así que no hay nada que intercambiar.</translation>
    </message>
    <message>
        <source>{houses} has only two places for {digits}. The extra candidate has three.</source>
        <translation>{houses} solo tiene dos lugares para el {digits}. El candidato sobrante tiene tres.</translation>
    </message>
    <message>
        <source>Two or three of the cells must lie where a line crosses a box, some in the rest of that line, and the others in the rest of that box.</source>
        <translation>Dos o tres de las casillas deben estar donde una línea cruza una caja, algunas en el resto de esa línea y las demás en el resto de esa caja.</translation>
    </message>
    <message>
        <source>{cells} have only {digits}. The crossing needs at least two more candidates than cells.</source>
        <translation>{cells} solo tienen {digits}. El cruce necesita al menos dos candidatos más que casillas.</translation>
    </message>
    <message>
        <source>{digits} could be used twice, once in the line and once in the box: see [removed:{culprits}].</source>
        <translation>Habría sitio dos veces para {digits}, una en la línea y otra en la caja: mira [removed:{culprits}].</translation>
    </message>
    <message>
        <source>So far so good, but a chain needs at least two strong links.</source>
        <translation>Hasta aquí bien, pero una cadena necesita al menos dos enlaces fuertes.</translation>
    </message>
    <message>
        <source>Every link holds, but a chain ends with a strong link. Go on from {cells}, or take it back.</source>
        <translation>Todos los enlaces valen, pero una cadena termina con un enlace fuerte. Sigue desde {cells} o retira esa marca.</translation>
    </message>
    <message>
        <source>A strong link joins the only two places for a digit, the only two candidates of a cell or, in an ALS chain, two digits of an almost locked set.</source>
        <translation>Un enlace fuerte une los dos únicos lugares de un número, los dos únicos candidatos de una casilla o, en una cadena ALS, dos números de un conjunto casi bloqueado.</translation>
    </message>
    <message>
        <source>{from} does not rule out {to}.</source>
        <translation>{from} no descarta {to}.</translation>
    </message>
    <message>
        <source>In an XY-Chain, a strong link joins the two candidates of one cell.</source>
        <translation>En una cadena XY, un enlace fuerte une los dos candidatos de una casilla.</translation>
    </message>
    <message>
        <source>Every link holds, but none of them passes through an almost locked set.</source>
        <translation>Todos los enlaces valen, pero ninguno pasa por un conjunto casi bloqueado.</translation>
    </message>
    <message>
        <source>This pattern has exactly {wanted} sets.</source>
        <translation>Este patrón tiene exactamente {wanted} conjuntos.</translation>
    </message>
    <message>
        <source>Nothing ties the set in {cells} to another. They need a digit whose places in both all see each other.</source>
        <translation>Nada une el conjunto de {cells} a otro. Hace falta un número cuyos lugares en ambos se vean todos entre sí.</translation>
    </message>
    <message>
        <source>The cases must start from the candidates of one cell, or from the places for one digit in a row, column or box.</source>
        <translation>Los casos deben partir de los candidatos de una casilla, o de los lugares de un número en una fila, columna o caja.</translation>
    </message>
    <message>
        <source>Well spotted, but that is another technique: {technique}.</source>
        <translation>Bien visto, pero esa es otra técnica: {technique}.</translation>
    </message>
    <message>
        <source>The form is right, but it removes nothing here. Look for another.</source>
        <translation>La forma es correcta, pero aquí no descarta nada. Busca otra.</translation>
    </message>
    <message>
        <source>The pattern says nothing about {digits} in [removed:{culprits}]: that is not one of its digits.</source>
        <translation>El patrón no dice nada del {digits} de [removed:{culprits}]: no es uno de sus números.</translation>
    </message>
    <message>
        <source>The pattern removes candidates only {inHouses}, and [removed:{culprits}] lies elsewhere.</source>
        <translation>El patrón solo descarta candidatos {inHouses}, y [removed:{culprits}] está en otro sitio.</translation>
    </message>
    <message>
        <source>The pattern removes candidates only from its own cells, and [removed:{culprits}] is not one of them.</source>
        <translation>El patrón solo descarta candidatos de sus propias casillas, y [removed:{culprits}] no es una de ellas.</translation>
    </message>
    <message>
        <source>Right so far. Candidates still to find: {wanted}.</source>
        <translation>Hasta aquí bien. Candidatos por encontrar: {wanted}.</translation>
    </message>
    <message>
        <source>That digit is right, but this drill asks for one that is found in another way.</source>
        <translation>Ese número es correcto, pero este ejercicio pide uno que se encuentra de otra manera.</translation>
    </message>
    <message>
        <source>[removed:The strong link] from {from} to {to} does not hold.</source>
        <translation>[removed:El enlace fuerte] de {from} a {to} no vale.</translation>
    </message>
    <message>
        <source>[removed:The weak link] from {from} to {to} does not hold.</source>
        <translation>[removed:El enlace débil] de {from} a {to} no vale.</translation>
    </message>
    <message>
        <source>Every link holds, but the chain removes nothing yet. Go on from {cells}, or try another way.</source>
        <translation>Todos los enlaces valen, pero la cadena aún no descarta nada. Sigue desde {cells} o prueba otro camino.</translation>
    </message>
    <message>
        <source>{digits} in [removed:{culprits}] is part of the pattern, which does not remove it.</source>
        <translation>{digits} en [removed:{culprits}] forma parte del patrón, que no lo elimina.</translation>
    </message>
    <message>
        <source>This pattern does not remove {digits} from [removed:{culprits}].</source>
        <translation>Este patrón no elimina {digits} de [removed:{culprits}].</translation>
    </message>
    <message>
        <source>These marks make no pattern that removes something here. Choose its technique from the list to learn why.</source>
        <translation>Estas marcas no forman ningún patrón que elimine algo aquí. Elige su técnica en la lista para saber por qué.</translation>
    </message>
    <message>
        <source>Strong and weak links must take turns, and [removed:the link] from {from} to {to} is out of turn.</source>
        <translation>Los enlaces fuertes y débiles deben alternarse, y [removed:el enlace] de {from} a {to} rompe el turno.</translation>
    </message>
    <message>
        <source>Every link holds, but it does not follow that [removed:{cells} is {digits}].</source>
        <translation>Todos los enlaces valen, pero no se deduce que [removed:{cells} sea {digits}].</translation>
    </message>
</context>
<context>
    <name>FileContext</name>
    <message>
        <source>Reading the rest of the file…</source>
        <translation>Leyendo el resto del archivo…</translation>
    </message>
    <message>
        <source>Entries or pencil marks were left out of %1. A new .sdk file can hold them.</source>
        <translation>En %1 no se han incluido tus números ni tus notas. Un archivo .sdk nuevo puede guardarlos.</translation>
    </message>
    <message>
        <source>Your entries or pencil marks were left out of %1. Crosshatch remembers them, and an .sdk file can hold them.</source>
        <translation>Tus números o notas no se han incluido en %1. Crosshatch los recuerda, y un archivo .sdk puede guardarlos.</translation>
    </message>
    <message>
        <source>Comments, headings or unreadable lines were left out of %1.</source>
        <translation>Se omitieron comentarios, encabezados o líneas ilegibles en %1.</translation>
    </message>
    <message>
        <source>Titles were left out of %1. A .txt list or an .sdk file can hold them.</source>
        <translation>Se omitieron los títulos en %1. Una lista .txt o un archivo .sdk pueden guardarlos.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replacing it would delete all that it holds.</source>
        <translation>Al reemplazarlo se borraría todo su contenido.</translation>
    </message>
    <message>
        <source>&amp;Add to This File</source>
        <translation>&amp;Añadir a este archivo</translation>
    </message>
    <message numerus="yes">
        <source>Replacing it would delete %Ln puzzle(s).</source>
        <translation>
            <numerusform>Al reemplazarlo se borraría %Ln sudoku.</numerusform>
            <numerusform>Al reemplazarlo se borrarían %Ln sudokus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %Ln puzzle(s).</source>
        <translation>
            <numerusform>%1 tiene ahora %Ln sudoku.</numerusform>
            <numerusform>%1 tiene ahora %Ln sudokus.</numerusform>
        </translation>
    </message>
    <message>
        <source>All its puzzles are in the window too. Replacing it would delete whatever else it holds, such as titles.</source>
        <translation>Todos sus sudokus están también en la ventana. Al reemplazarlo se borraría todo lo demás que contenga, como los títulos.</translation>
    </message>
    <message>
        <source>Crosshatch cannot add puzzles to a file with its layout.</source>
        <translation>Crosshatch no puede añadir sudokus a un archivo con esa estructura.</translation>
    </message>
    <message>
        <source>Crosshatch cannot write the candidates of a puzzle to %1, and its clues alone would be another puzzle. An .sdk file can hold them.</source>
        <translation>Crosshatch no puede escribir los candidatos de un sudoku en %1, y sus datos solos serían otro sudoku. Un archivo .sdk puede guardarlos.</translation>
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
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Puzzle files and pictures</source>
        <translation>Archivos de sudokus e imágenes</translation>
    </message>
    <message>
        <source>Puzzle list with titles</source>
        <translation>Lista de sudokus con títulos</translation>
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
        <translation>Este enlace o código de %1 no detalla sus números iniciales y no se puede leer. Exporta allí el sudoku como 81 cifras.</translation>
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
    <message>
        <source>The saved entries or pencil marks are damaged here, or come from a version that is not supported.</source>
        <translation>Los números o las notas guardados están dañados aquí, o proceden de una versión no admitida.</translation>
    </message>
    <message>
        <source>The file is in Windows-1252, which has no place for some of these characters.</source>
        <translation>El archivo está en Windows-1252, que no admite algunos de estos caracteres.</translation>
    </message>
    <message>
        <source>The sheet is hidden, so it was skipped.</source>
        <translation>La hoja está oculta, así que se ha omitido.</translation>
    </message>
    <message>
        <source>The numbers in line %1 and any like them were skipped: they have the shape of a grid, but nearly all of them clash.</source>
        <translation>Se han omitido los números de la línea %1 y los parecidos: tienen la forma de una cuadrícula, pero casi todos entran en conflicto.</translation>
    </message>
    <message>
        <source>There is not enough memory to read all of it.</source>
        <translation>No hay memoria suficiente para leerlo todo.</translation>
    </message>
    <message>
        <source>The web page is too deeply nested to be read in %1 seconds.</source>
        <translation>La página web está demasiado anidada para leerla en %1 segundos.</translation>
    </message>
    <message>
        <source>This is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte order mark.</source>
        <translation>No es un archivo de texto en UTF-8, Windows-1252 ni UTF-16 con marca de orden de bytes.</translation>
    </message>
</context>
<context>
    <name>GameReplay</name>
    <message>
        <source>A slip</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Your [removed:{digit} in {cell}] was wrong.</source>
        <translation>Tu [removed:{digit} en {cell}] era incorrecto.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Rellenado</translation>
    </message>
    <message>
        <source>The [placed:{digit} in {cell}] was filled in for you.</source>
        <translation>El programa puso el [placed:{digit} en {cell}] por ti.</translation>
    </message>
    <message>
        <source>You put [placed:{digit} in {cell}], and that was right.</source>
        <translation>Pusiste el [placed:{digit} en {cell}], y era correcto.</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>The {digit} was taken out of [base:{cell}].</source>
        <translation>Se quitó el {digit} de [base:{cell}].</translation>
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
    <message>
        <source>With --technique: print positions in which it applies, as HoDoKu library lines.</source>
        <translation>Con --technique: imprime posiciones en las que se aplica, como líneas de biblioteca de HoDoKu.</translation>
    </message>
    <message>
        <source>At least this many clues. From 36 on, easy puzzles are gentle ones.</source>
        <translation>Número mínimo de datos. A partir de 36, los sudokus fáciles son suaves.</translation>
    </message>
    <message>
        <source>--position needs --technique.</source>
        <translation>--position necesita --technique.</translation>
    </message>
    <message>
        <source>--position cannot be combined with --%1.</source>
        <translation>--position no se puede combinar con --%1.</translation>
    </message>
    <message>
        <source>How long people typically take over each, from 1 to %1.</source>
        <translation>Cuánto se suele tardar en cada uno, de 1 a %1.</translation>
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
    <message>
        <source>A gentle puzzle, which is an easy one with %2 clues or more, needs only cross-hatching, and never “%1”.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>Un sudoku suave, es decir, uno fácil con %2 datos o más, solo requiere barrer las cajas, y nunca «%1».</translation>
    </message>
    <message>
        <source>“%1” is not on the rating scale, so it is no puzzle&apos;s hardest technique. With --position you get positions in which it applies.</source>
        <extracomment>%1 is a technique. --position is not translated.</extracomment>
        <translation>«%1» no está en la escala de puntuación, así que no es la técnica más difícil de ningún sudoku. Con --position obtiene posiciones en las que se aplica.</translation>
    </message>
    <message>
        <source>An extreme puzzle takes over %1 minutes, and cannot be made to a time.</source>
        <translation>Un sudoku extremo lleva más de %1 minutos y no se puede generar para un tiempo dado.</translation>
    </message>
    <message>
        <source>Such puzzles can be made to take from %1 to %2 minutes.</source>
        <translation>Esos sudokus se pueden generar para que lleven de %1 a %2 minutos.</translation>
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
    <message>
        <source>The easiest come first, and none is applied. Entries and candidates in the input count. If entries are wrong or true candidates are missing, a last line names them.</source>
        <translation>Los más fáciles van primero y no se aplica ninguno. Se tienen en cuenta los números escritos y los candidatos de la entrada. Si hay números erróneos o faltan candidatos verdaderos, una última línea los indica.</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>The pencil marks lack the true digit in %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>A las notas de %1 les falta el número correcto.</translation>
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
    <message>
        <source>%1 is a file of puzzles. Give the output another name.</source>
        <translation>%1 es un archivo de sudokus. Dé otro nombre a la salida.</translation>
    </message>
    <message>
        <source>Its puzzles would be lost: only convert may replace an input.</source>
        <extracomment>Leave &quot;convert&quot; in English.</extracomment>
        <translation>Sus sudokus se perderían: solo convert puede reemplazar una entrada.</translation>
    </message>
    <message>
        <source>%1 is also an input, and was left as it is. %2 Give the output another name.</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says what would be lost.</extracomment>
        <translation>%1 es también una entrada y se ha dejado como estaba. %2 Da otro nombre a la salida.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <extracomment>%1 is the name of an argument, as --help shows it.</extracomment>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Argumento inesperado: &apos;%1&apos;.</translation>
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
    <name>LessonText</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>With pencil marks</source>
        <translation>Con notas</translation>
    </message>
    <message>
        <source>Patterns of one digit</source>
        <translation>Patrones de un número</translation>
    </message>
    <message>
        <source>Wings and pairs</source>
        <translation>Wings y parejas</translation>
    </message>
    <message>
        <source>Only one solution</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>Patrones raros</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>Filas, columnas y cajas</translation>
    </message>
    <message>
        <source>Cross-hatching</source>
        <translation>Barrido de cajas</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, every column and every box has each digit from 1 to 9 once. No sums are needed, and no guesses.</source>
        <translation>Rellena la cuadrícula de modo que cada fila, cada columna y cada caja tenga una vez cada número del 1 al 9. No hace falta sumar ni adivinar.</translation>
    </message>
    <message>
        <source>A digit rules out the rest of its row and its column. Follow those lines through a box that lacks the digit. If they leave just one empty cell, the digit goes there. This is a hidden single in a box.</source>
        <translation>Un número descarta el resto de su fila y de su columna. Sigue esas líneas a través de una caja a la que le falte. Si solo dejan una casilla vacía, el número va ahí. Es un único oculto en una caja.</translation>
    </message>
    <message>
        <source>Start with a row, column or box that has just one empty cell. Count from 1 to 9 to find the digit that it lacks.</source>
        <translation>Empieza por una fila, columna o caja con una sola casilla vacía. Cuenta del 1 al 9 para encontrar el número que le falta.</translation>
    </message>
    <message>
        <source>Choose a digit that is on the board many times, and try each box that lacks it. When no box yields, take the next digit.</source>
        <translation>Elige un número que aparezca muchas veces en el tablero y prueba cada caja a la que le falte. Si ninguna da resultado, pasa al siguiente número.</translation>
    </message>
    <message>
        <source>The grid has 81 cells. The digits that are there from the start are the clues.</source>
        <translation>La cuadrícula tiene 81 casillas. Los números que están desde el principio son los datos.</translation>
    </message>
    <message>
        <source>A row is nine cells from left to right. This is [focus:{house}].</source>
        <translation>Una fila son nueve casillas de izquierda a derecha. Esta es [focus:{house}].</translation>
    </message>
    <message>
        <source>A column is nine cells from top to bottom. This is [focus:{house}].</source>
        <translation>Una columna son nueve casillas de arriba abajo. Esta es [focus:{house}].</translation>
    </message>
    <message>
        <source>A box is three cells by three, inside thick lines. This is [focus:{house}].</source>
        <translation>Una caja son tres por tres casillas entre líneas gruesas. Esta es [focus:{house}].</translation>
    </message>
    <message>
        <source>A cell is named by its row and its column: [focus:{cell}] is {inFull}.</source>
        <translation>Una casilla se nombra por su fila y su columna: [focus:{cell}] es {inFull}.</translation>
    </message>
    <message>
        <source>When no single is left, it helps to note in each empty cell the digits that it could still take. These small pencil marks are its candidates.</source>
        <translation>Cuando no queda ningún único, conviene anotar en cada casilla vacía los números que aún caben en ella. Esas pequeñas notas son sus candidatos.</translation>
    </message>
    <message>
        <source>For example, [focus:{cell}] can only be {digits}.</source>
        <translation>Por ejemplo, [focus:{cell}] solo puede ser {digits}.</translation>
    </message>
    <message>
        <source>A cell “sees” the cells of its row, column and box, and must differ from them all. {cell} sees every other cell [focus:{inHouses}].</source>
        <translation>Una casilla «ve» las de su fila, su columna y su caja, y debe ser distinta de todas ellas. {cell} ve todas las demás casillas [focus:{inHouses}].</translation>
    </message>
    <message>
        <source>From here on, a technique does not place a digit. It removes candidates, until a single appears. A “line” is a row or a column.</source>
        <translation>A partir de aquí, una técnica no coloca un número. Descarta candidatos hasta que aparece un único. Una «línea» es una fila o una columna.</translation>
    </message>
    <message>
        <source>{house} has just two places for {digit}. If it is not in [cover:{one}], it is in [base:{other}]. That is a strong link, drawn as a solid arrow.</source>
        <translation>{house} solo tiene dos lugares para el {digit}. Si no está en [cover:{one}], está en [base:{other}]. Eso es un enlace fuerte, y se dibuja con una flecha continua.</translation>
    </message>
    <message>
        <source>If {digit} is in [base:{other}], it is in no cell that sees it. That is a weak link, drawn as a dashed arrow.</source>
        <translation>Si el {digit} está en [base:{other}], no está en ninguna casilla que la vea. Eso es un enlace débil, y se dibuja con una flecha discontinua.</translation>
    </message>
    <message>
        <source>A chain supposes that one candidate is false, and takes strong and weak links in turn. [base:A circle] marks what would then be true, and [cover:a square] what would be false.</source>
        <translation>Una cadena supone que un candidato es falso y alterna enlaces fuertes y débiles. [base:Un círculo] marca lo que entonces sería cierto, y [cover:un cuadrado] lo que sería falso.</translation>
    </message>
    <message>
        <source>Hardest puzzles</source>
        <translation>Los más difíciles</translation>
    </message>
</context>
<context>
    <name>LockedSetSentences</name>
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
    <message>
        <source>So each set lacks one of these two digits, and needs all its others.</source>
        <translation>Así que a cada conjunto le falta uno de estos dos números, y necesita todos los demás.</translation>
    </message>
    <message>
        <source>That set needs all its other digits.</source>
        <translation>Ese conjunto necesita todos sus demás números.</translation>
    </message>
    <message>
        <source>Every [cover:{digit}] in {one} and {other} lies {inHouse}, so one of the two sets lacks {digit}.</source>
        <extracomment>{one} and {other} are the letters of sets</extracomment>
        <translation>Todos los [cover:{digit}] de {one} y de {other} están {inHouse}, así que a uno de los dos conjuntos le falta el {digit}.</translation>
    </message>
</context>
<context>
    <name>LossFinder</name>
    <message>
        <source>It is a picture or a PDF, and would become text.</source>
        <translation>Es una imagen o un PDF, y se convertiría en texto.</translation>
    </message>
    <message>
        <source>It is an archive or a workbook, and would become text.</source>
        <translation>Es un archivo comprimido o un libro de cálculo, y se convertiría en texto.</translation>
    </message>
    <message>
        <source>The heading, comment, link or other text in line %1 would be lost.</source>
        <translation>Se perdería el encabezado, comentario, enlace u otro texto de la línea %1.</translation>
    </message>
    <message>
        <source>Digits that are no clues would be lost, such as a solution or a number.</source>
        <translation>Se perderían cifras que no son números dados, como una solución o una numeración.</translation>
    </message>
    <message>
        <source>The entries or pencil marks of the game in line %1 would be lost.</source>
        <translation>Se perderían los números o las notas de la partida de la línea %1.</translation>
    </message>
    <message>
        <source>The JSON, XML, web page, source code or table around its puzzles would be lost.</source>
        <translation>Se perdería el JSON, el XML, la página web, el código fuente o la tabla que rodea sus sudokus.</translation>
    </message>
    <message>
        <source>The title of the puzzle in line %1 would be lost.</source>
        <translation>Se perdería el título del sudoku de la línea %1.</translation>
    </message>
    <message>
        <source>The comment, column or link in line %1 would be lost.</source>
        <translation>Se perdería el comentario, la columna o el enlace de la línea %1.</translation>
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
        <source>Why it is wrong</source>
        <translation>Por qué es incorrecto</translation>
    </message>
    <message>
        <source>the assumption %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 is such as &quot;r1c2 = 4&quot;.</extracomment>
        <translation>la suposición %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <extracomment>Follows &quot;This rests on&quot;. %1 holds numbers such as 7.2.</extracomment>
        <translation>el paso %1</translation>
    </message>
    <message>
        <source>steps %1</source>
        <translation>los pasos %1</translation>
    </message>
    <message>
        <source>This rests on {grounds}.</source>
        <translation>Esto se apoya en {grounds}.</translation>
    </message>
    <message>
        <source>Net through a tridagon</source>
        <translation>Red a través de un tridágono</translation>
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
    <message>
        <source>The digits that we started from allow a solution, so a candidate is missing.</source>
        <translation>Los números de partida admiten una solución, así que falta un candidato.</translation>
    </message>
    <message>
        <source>The candidates lack what the solution needs: [removed:{candidates}].</source>
        <extracomment>{candidates} is a list such as &quot;4 in r1c2, and 7 in r5c5&quot;</extracomment>
        <translation>Entre los candidatos falta lo que necesita la solución: [removed:{candidates}].</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] cannot all be right.</source>
        <translation>Los números de [removed:{cells}] no pueden ser todos correctos.</translation>
    </message>
    <message>
        <source>The entry in [removed:{cells}] is wrong.</source>
        <translation>El número de [removed:{cells}] es incorrecto.</translation>
    </message>
    <message>
        <source>The entries in [removed:{cells}] are wrong.</source>
        <translation>Los números de [removed:{cells}] son incorrectos.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {digit} already.</source>
        <translation>En la [focus:{cell}] ya está el {digit}.</translation>
    </message>
    <message>
        <source>That is how [focus:{cell}] gets its {digit}.</source>
        <translation>Así llega el {digit} a la [focus:{cell}].</translation>
    </message>
    <message>
        <source>[focus:{cell}] holds {held}, so it cannot be {digit}.</source>
        <translation>En la [focus:{cell}] está el {held}, así que no puede ser un {digit}.</translation>
    </message>
    <message>
        <source>The digit {digit} now stands [focus:{inHouse}]. So [removed:{cell} is not {digit}].</source>
        <translation>El {digit} está ahora [focus:{inHouse}]. Así que [removed:{cell} no es un {digit}].</translation>
    </message>
    <message>
        <source>{digit} is no longer a candidate of [focus:{cell}].</source>
        <translation>El {digit} ya no es candidato en la [focus:{cell}].</translation>
    </message>
    <message>
        <source>That is why [focus:{cell}] cannot be {digit}.</source>
        <translation>Por eso en la [focus:{cell}] no puede ir el {digit}.</translation>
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
    <name>PageFlow</name>
    <message>
        <source>Page {number}</source>
        <translation>Página {number}</translation>
    </message>
</context>
<context>
    <name>PatternSentences</name>
    <message>
        <source>That rules out [removed:{candidates}].</source>
        <translation>Eso descarta [removed:{candidates}].</translation>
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
    <message>
        <source>Set {set} is the one cell {cells}, which can only be {digits}.</source>
        <extracomment>{set} is a letter, {cells} one cell, and {digits} two digits joined by &quot;or&quot;</extracomment>
        <translation>El conjunto {set} es solo la casilla {cells}, que únicamente puede ser {digits}.</translation>
    </message>
    <message>
        <source>Set {set} is {cells}: {cellCount} cells {inHouse} with the {digitCount} digits {digits}, so it lacks just one of them.</source>
        <extracomment>{set} is a letter. {cellCount} is 2 or more, and {digitCount} is one more than that.</extracomment>
        <translation>El conjunto {set} lo forman {cells}: {cellCount} casillas {inHouse} con {digitCount} candidatos, los números {digits}, así que solo le falta uno.</translation>
    </message>
    <message>
        <source>Set {set} is {cells}, and lacks just one of the digits {digits}.</source>
        <extracomment>{set} is a letter</extracomment>
        <translation>El conjunto {set} lo forman {cells}, y solo le falta uno de los números {digits}.</translation>
    </message>
    <message>
        <source>Two cells “see” each other if they share a row, column or box.</source>
        <translation>Dos casillas se «ven» si comparten fila, columna o caja.</translation>
    </message>
    <message>
        <source>Seeing both, [removed:{cells} cannot be {digit}].</source>
        <extracomment>{cells} is one cell, or a list. Cells see each other if they share a row, column or box.</extracomment>
        <translation>Ambas se ven desde [removed:{cells}, así que allí no cabe el {digit}].</translation>
    </message>
    <message>
        <source>Seeing them all, [removed:{cells} cannot be {digit}].</source>
        <translation>Todas se ven desde [removed:{cells}, así que allí no cabe el {digit}].</translation>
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
        <source>{digit}</source>
        <comment>one of several</comment>
        <extracomment>Each digit of &quot;is 1, 4 or 7&quot;, with an article if your language repeats one</extracomment>
        <translation>un {digit}</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the items of a list that have commas of their own</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>{list}; and {last}</source>
        <translation>{list}; y {last}</translation>
    </message>
</context>
<context>
    <name>PictureInput</name>
    <message>
        <source>Doubtful: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Dudosas: %1.</translation>
    </message>
    <message>
        <source>Corrected by the rules of Sudoku: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Corregidas según las reglas del sudoku: %1.</translation>
    </message>
    <message>
        <source>puzzle %1</source>
        <translation>sudoku %1</translation>
    </message>
    <message>
        <source>puzzle %1, on page %2</source>
        <translation>sudoku %1, en la página %2</translation>
    </message>
    <message>
        <source>Pencil marks that lack the true digit are passed over: %1.</source>
        <extracomment>%1 is a list of cells, such as &quot;r1c2 and r4c5&quot;.</extracomment>
        <translation>Se pasan por alto las notas a las que les falta el número correcto: %1.</translation>
    </message>
</context>
<context>
    <name>PictureSentences</name>
    <message>
        <source>No Sudoku was found. The whole grid must be in view, with its clues.</source>
        <translation>No se ha encontrado ningún sudoku. Debe verse la cuadrícula entera, con sus datos.</translation>
    </message>
    <message>
        <source>This is not a picture.</source>
        <translation>Esto no es una imagen.</translation>
    </message>
    <message>
        <source>%1 pictures cannot be read. Save the picture as JPEG or PNG.</source>
        <extracomment>%1 is a kind of file, such as HEIC.</extracomment>
        <translation>No se pueden leer imágenes %1. Guarda la imagen como JPEG o PNG.</translation>
    </message>
    <message>
        <source>Reading %1 pictures needs Qt&apos;s image format plug-ins, which Debian calls %2.</source>
        <extracomment>%1 is a kind of file, such as WebP, and %2 the name of a package.</extracomment>
        <translation>Para leer imágenes %1 hacen falta los complementos de formatos de imagen de Qt, que en Debian se llaman %2.</translation>
    </message>
    <message>
        <source>This copy of Crosshatch cannot read pictures or PDFs, as it was built without OpenCV and Qt PDF.</source>
        <translation>Esta copia de Crosshatch no puede leer imágenes ni PDF, porque se compiló sin OpenCV ni Qt PDF.</translation>
    </message>
    <message>
        <source>The part of Crosshatch that reads pictures with OpenCV and Qt PDF could not be loaded. %1</source>
        <extracomment>%1 is a message from the system.</extracomment>
        <translation>No se ha podido cargar la parte de Crosshatch que lee imágenes con OpenCV y Qt PDF. %1</translation>
    </message>
    <message>
        <source>This %1 file is damaged or cut short.</source>
        <extracomment>%1 is a kind of file, such as JPEG or PDF.</extracomment>
        <translation>Este archivo %1 está dañado o incompleto.</translation>
    </message>
    <message>
        <source>This PDF is encrypted. Save a copy without its password, or take a screenshot of the puzzle.</source>
        <translation>Este PDF está cifrado. Guarda una copia sin contraseña o haz una captura de pantalla del sudoku.</translation>
    </message>
    <message>
        <source>This file is larger than the limit of %1 MiB for pictures and PDFs.</source>
        <translation>Este archivo supera el límite de %1 MiB para imágenes y PDF.</translation>
    </message>
    <message>
        <source>This picture has %1 megapixels, and the limit is %2.</source>
        <translation>Esta imagen tiene %1 megapíxeles, y el límite es %2.</translation>
    </message>
    <message>
        <source>This file has %1 pages, and the limit is %2.</source>
        <extracomment>Both numbers are in the hundreds.</extracomment>
        <translation>Este archivo tiene %1 páginas, y el límite es %2.</translation>
    </message>
    <message>
        <source>These four corners do not enclose a grid.</source>
        <translation>Estas cuatro esquinas no encierran una cuadrícula.</translation>
    </message>
    <message>
        <source>There is not enough memory to read this picture or PDF.</source>
        <translation>No hay memoria suficiente para leer esta imagen o este PDF.</translation>
    </message>
    <message>
        <source>This picture could not be read. %1</source>
        <extracomment>%1 is a message from a library, in English.</extracomment>
        <translation>No se ha podido leer esta imagen. %1</translation>
    </message>
    <message>
        <source>This PDF has form fields, whose digits cannot be read. Print it to a new PDF, or take a screenshot of the puzzle.</source>
        <translation>Este PDF tiene campos de formulario, cuyos números no se pueden leer. Imprímelo en un PDF nuevo o haz una captura de pantalla del sudoku.</translation>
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
</context>
<context>
    <name>PuzzleFileGuard</name>
    <message>
        <source>%1 names a file of puzzles. Choose another name.</source>
        <translation>%1 es el nombre de un archivo de sudokus. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>RateCommand</name>
    <message>
        <source>Each record gets one line, with tabs between the puzzle, its rating, its level and its hardest technique. A puzzle without exactly one solution is followed by &quot;Unsolvable&quot; or &quot;Multiple solutions&quot;, and a record that cannot be read gives &quot;Invalid&quot;.</source>
        <extracomment>Leave the quoted words in English: the program prints them as they are.</extracomment>
        <translation>Cada registro da una línea, con tabuladores entre el sudoku, su puntuación, su nivel y su técnica más difícil. A un sudoku que no tiene exactamente una solución le sigue &quot;Unsolvable&quot; o &quot;Multiple solutions&quot;, y un registro ilegible da &quot;Invalid&quot;.</translation>
    </message>
    <message>
        <source>Say how hard each puzzle is.</source>
        <translation>Indica la dificultad de cada sudoku.</translation>
    </message>
    <message>
        <source>Print the puzzle and one number: with time, the seconds that people typically take, and with se, Sudoku Explainer&apos;s rating.</source>
        <extracomment>Leave &quot;time&quot; and &quot;se&quot; in English.</extracomment>
        <translation>Imprime el sudoku y un número: con time, los segundos que se suele tardar, y con se, la puntuación de Sudoku Explainer.</translation>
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
    <message>
        <source>over %1 minutes</source>
        <translation>más de %1 minutos</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>alrededor de %n minuto</numerusform>
            <numerusform>unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 minutes</source>
        <translation>de %1 a %2 minutos</translation>
    </message>
    <message>
        <source>Working out the Sudoku Explainer (SE) rating…</source>
        <translation>Calculando la puntuación de Sudoku Explainer (SE)…</translation>
    </message>
    <message>
        <source>Sudoku Explainer (SE) rating: %1.</source>
        <translation>Puntuación de Sudoku Explainer (SE): %1.</translation>
    </message>
    <message>
        <source>An estimate: within %1 of Sudoku Explainer&apos;s for nine such puzzles in ten.</source>
        <translation>Es una estimación: en nueve de cada diez sudokus así difiere como mucho en %1 de la de Sudoku Explainer.</translation>
    </message>
</context>
<context>
    <name>RecapText</name>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Every digit is right. Well done.</source>
        <translation>Todos los números son correctos. ¡Bien hecho!</translation>
    </message>
    <message>
        <source>Players take %1.</source>
        <extracomment>%1 is such as &quot;about 9 minutes&quot;</extracomment>
        <translation>Tiempo habitual: %1.</translation>
    </message>
    <message>
        <source>This review begins where you started again.</source>
        <translation>Este repaso empieza donde reiniciaste.</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <extracomment>Such as &quot;No hints, 1 slip.&quot;</extracomment>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>No hints</source>
        <translation>Ninguna pista</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>no slips</source>
        <translation>ningún error</translation>
    </message>
    <message numerus="yes">
        <source>%n slip(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s) were filled in for you.</source>
        <translation>
            <numerusform>El programa puso %n número por ti.</numerusform>
            <numerusform>El programa puso %n números por ti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s) to go</source>
        <translation>
            <numerusform>A falta de %n casilla</numerusform>
            <numerusform>A falta de %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Before %1</source>
        <extracomment>%1 is such as &quot;row 5, column 5&quot;</extracomment>
        <translation>Antes de %1</translation>
    </message>
    <message>
        <source>The %1 in %2</source>
        <translation>El %1 en %2</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>error</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>watched</source>
        <extracomment>The user looked at the solver&apos;s steps, or at the solution</extracomment>
        <translation>observado</translation>
    </message>
    <message>
        <source>A wrong %1 stood in %2.</source>
        <translation>Había un %1 incorrecto en %2.</translation>
    </message>
    <message>
        <source>You looked at the steps or the solution.</source>
        <translation>Miraste los pasos o la solución.</translation>
    </message>
    <message numerus="yes">
        <source>It stood for %n move(s).</source>
        <translation>
            <numerusform>Permaneció %n jugada.</numerusform>
            <numerusform>Permaneció %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This review and its counts cover only the last %n cell(s).</source>
        <translation>
            <numerusform>Este repaso y sus cifras solo abarcan %n casilla, la última.</numerusform>
            <numerusform>Este repaso y sus cifras solo abarcan las últimas %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There was no single. This would have helped: %1.</source>
        <extracomment>%1 is a technique</extracomment>
        <translation>No había ningún único. Esto habría ayudado: %1.</translation>
    </message>
    <message>
        <source>A naked single was waiting in %1.</source>
        <translation>Había un único desnudo en %1.</translation>
    </message>
    <message>
        <source>Several naked singles were waiting, one in %1.</source>
        <translation>Había varios únicos desnudos, uno en %1.</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box was in %1.</source>
        <translation>La última casilla vacía de una fila, columna o caja estaba en %1.</translation>
    </message>
    <message>
        <source>The %1 in %2 could be cross-hatched.</source>
        <translation>El %1 de %2 se podía colocar con un barrido de cajas.</translation>
    </message>
    <message>
        <source>A hidden single was waiting in %1.</source>
        <translation>Había un único oculto en %1.</translation>
    </message>
    <message>
        <source>Several hidden singles were waiting, one in %1.</source>
        <translation>Había varios únicos ocultos, uno en %1.</translation>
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
    <message>
        <source>This looks like a Sudoku X: it has exactly one solution if both long diagonals must also hold every digit.</source>
        <translation>Parece un Sudoku X: tiene una sola solución si las dos diagonales principales también deben contener todos los números.</translation>
    </message>
    <message>
        <source>This looks like a Windoku: it has exactly one solution if four more boxes must also hold every digit.</source>
        <translation>Parece un Windoku: tiene una sola solución si otras cuatro cajas también deben contener todos los números.</translation>
    </message>
    <message>
        <source>Crosshatch solves only classic Sudoku. If this is meant to be one, clues are missing.</source>
        <translation>Crosshatch solo resuelve sudokus clásicos. Si este debería serlo, faltan datos.</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] blank in the original?</source>
        <translation>¿Hay un hueco en [witness:{cell}] en el original?</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] an {digit} in the original?</source>
        <translation>¿Hay un {digit} en [witness:{cell}] en el original?</translation>
    </message>
    <message>
        <source>Is [witness:{cell}] a {digit} in the original?</source>
        <translation>¿Hay un {digit} en [witness:{cell}] en el original?</translation>
    </message>
    <message>
        <source>What does the original have in [witness:{cell}]? Type the digit, or 0 for a blank.</source>
        <translation>¿Qué hay en [witness:{cell}] en el original? Escribe el número, o un 0 para un hueco.</translation>
    </message>
    <message>
        <source>One repair is left.</source>
        <translation>Queda una corrección.</translation>
    </message>
    <message>
        <source>No repair fits your answers. If they are right, there are more slips: keep what you have corrected, and go on row by row.</source>
        <translation>Ninguna corrección encaja con tus respuestas. Si son correctas, hay más errores: conserva lo que has corregido y sigue fila por fila.</translation>
    </message>
    <message>
        <source>Compare [witness:{row}] with the original. Type over what differs, or shift the row from the cursor on.</source>
        <translation>Compara [witness:{row}] con el original. Escribe encima de lo que difiera, o desplaza la fila a partir del cursor.</translation>
    </message>
    <message>
        <source>One slip or two cannot explain this, so there may be more. Compare the grid with the original, row by row.</source>
        <translation>Uno o dos errores no lo explican, así que puede haber más. Compara la cuadrícula con el original, fila por fila.</translation>
    </message>
</context>
<context>
    <name>ReviewSentences</name>
    <message>
        <source>Link {number} fails.</source>
        <translation>Falla el enlace {number}.</translation>
    </message>
    <message>
        <source>[placed:Your reasoning holds.] Technique: {name}.</source>
        <translation>[placed:Tu razonamiento es válido.] Técnica: {name}.</translation>
    </message>
    <message>
        <source>It also rules out [removed:{candidates}].</source>
        <translation>También descarta [removed:{candidates}].</translation>
    </message>
    <message>
        <source>It leaves [placed:{candidates}].</source>
        <translation>Deja [placed:{candidates}].</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>column %1 of line %2</source>
        <translation>la columna %1 de la línea %2</translation>
    </message>
    <message>
        <source>The chain cannot be read from %1 on, as it may have at most %2 characters.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>La cadena no se puede leer a partir de %1, pues puede tener como máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>The chain cannot be read at %1. Write it like this: %2</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;, and %2 an example.</extracomment>
        <translation>La cadena no se puede leer en %1. Escríbela así: %2</translation>
    </message>
    <message>
        <source>The notation at %1 is not supported. A node must be a candidate, a group, a hidden set or an almost locked set.</source>
        <extracomment>%1 is a place in a text, such as &quot;column 12&quot;.</extracomment>
        <translation>No se admite la notación de %1. Un nodo debe ser un candidato, un grupo, un conjunto oculto o un conjunto casi bloqueado.</translation>
    </message>
    <message>
        <source>[placed:The whole chain does hold] once singles, intersections and subsets have been done.</source>
        <translation>[placed:La cadena entera sí es válida] una vez aplicados los únicos, las intersecciones y los subconjuntos.</translation>
    </message>
</context>
<context>
    <name>SingleSentences</name>
    <message>
        <source>Contradiction</source>
        <translation>Contradicción</translation>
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
        <source>Where can {digit} go [focus:{inHouse}]?</source>
        <translation>¿Dónde puede ir el {digit} [focus:{inHouse}]?</translation>
    </message>
    <message>
        <source>The [witness:{digit} {inHouses}] rules out {cells}.</source>
        <translation>El [witness:{digit} ya está {inHouses}], lo que descarta {cells}.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] rule out {cells}.</source>
        <translation>El [witness:{digit} ya está {inHouses}], lo que descarta {cells}.</translation>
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
        <translation>El [witness:{digit} ya está {inHouses}], así que queda un solo lugar.</translation>
    </message>
    <message>
        <source>The [witness:{digit}s {inHouses}] leave one place.</source>
        <translation>El [witness:{digit} ya está {inHouses}], así que queda un solo lugar.</translation>
    </message>
    <message>
        <source>[focus:This row’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>El [witness:{digit}] [focus:de esta fila] solo cabe [placed:aquí].</translation>
    </message>
    <message>
        <source>[focus:This column’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>El [witness:{digit}] [focus:de esta columna] solo cabe [placed:aquí].</translation>
    </message>
    <message>
        <source>[focus:This box’s] [witness:{digit}] fits only [placed:here].</source>
        <translation>El [witness:{digit}] [focus:de esta caja] solo cabe [placed:aquí].</translation>
    </message>
    <message>
        <source>[focus:This row] lacks only [placed:{digit}].</source>
        <translation>[focus:En esta fila] solo falta el [placed:{digit}].</translation>
    </message>
    <message>
        <source>[focus:This column] lacks only [placed:{digit}].</source>
        <translation>[focus:En esta columna] solo falta el [placed:{digit}].</translation>
    </message>
    <message>
        <source>[focus:This box] lacks only [placed:{digit}].</source>
        <translation>[focus:En esta caja] solo falta el [placed:{digit}].</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left.</source>
        <translation>Solo queda el [placed:{digit}].</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is left [focus:here].</source>
        <translation>[focus:Aquí] solo queda el [placed:{digit}].</translation>
    </message>
    <message>
        <source>Only [placed:{digit}] is missing.</source>
        <translation>Solo falta el [placed:{digit}].</translation>
    </message>
    <message>
        <source>[witness:{digit}] fits only [placed:here].</source>
        <translation>El [witness:{digit}] solo cabe [placed:aquí].</translation>
    </message>
    <message>
        <source>The digit {digit} already stands [focus:{inHouse}]: look at {witness}. So [removed:{cell} is not {digit}].</source>
        <translation>El {digit} ya está [focus:{inHouse}]: mira {witness}. Así que [removed:{cell} no es un {digit}].</translation>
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
    <name>SpottingText</name>
    <message>
        <source>Take a row or column with few empty cells, and name the digits that it lacks. For each, cross off the cells whose box or crossing line has it already.</source>
        <translation>Toma una fila o columna con pocas casillas vacías y nombra los números que le faltan. Para cada uno, descarta las casillas cuya caja o línea transversal ya lo tenga.</translation>
    </message>
    <message>
        <source>Look where a crowded row crosses a crowded column. Count from 1 to 9, and skip each digit that the cell&apos;s row, column or box has.</source>
        <translation>Mira dónde se cruzan una fila y una columna muy llenas. Cuenta del 1 al 9 y sáltate los números que ya estén en la fila, la columna o la caja de la casilla.</translation>
    </message>
    <message>
        <source>Take one digit through the boxes. When its two or three places in a box line up, look along that line outside the box.</source>
        <translation>Recorre las cajas con un número. Cuando sus dos o tres lugares en una caja estén alineados, mira esa línea fuera de la caja.</translation>
    </message>
    <message>
        <source>Take one digit along the rows, and then the columns. When all its places in a line fall in one box, look at the rest of that box.</source>
        <translation>Recorre con un número las filas y luego las columnas. Cuando todos sus lugares en una línea caigan en una caja, mira el resto de esa caja.</translation>
    </message>
    <message>
        <source>Whenever a cell has just two candidates, look along its row, column and box for its twin.</source>
        <translation>Siempre que una casilla tenga solo dos candidatos, busca su gemela en su fila, su columna y su caja.</translation>
    </message>
    <message>
        <source>Show one digit, and note the rows in which it has just two places. Look for two of them that use the same columns. Then do the same with columns.</source>
        <translation>Resalta un número y anota las filas en las que solo tiene dos lugares. Busca dos de ellas que usen las mismas columnas. Luego haz lo mismo con las columnas.</translation>
    </message>
    <message>
        <source>In one row, column or box, count the places of each digit. Look for two digits that have the same two.</source>
        <translation>En una fila, columna o caja, cuenta los lugares de cada número. Busca dos números que tengan los mismos dos.</translation>
    </message>
    <message>
        <source>In one row, column or box, look only at cells with two or three candidates. Start from one, and add cells that bring in hardly any new digit.</source>
        <translation>En una fila, columna o caja, mira solo las casillas con dos o tres candidatos. Parte de una y añade casillas que apenas aporten números nuevos.</translation>
    </message>
    <message>
        <source>Show one digit, and keep only the rows in which it has two or three places. Look for three that stay within three columns. A row need not use all three.</source>
        <translation>Resalta un número y quédate con las filas en las que tiene dos o tres lugares. Busca tres que no salgan de tres columnas. Una fila no tiene por qué usar las tres.</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Look for three that keep to the same three cells.</source>
        <translation>En una fila, columna o caja con muchas casillas vacías, enumera los números que solo tienen dos o tres lugares. Busca tres que se limiten a las mismas tres casillas.</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two lines match at one end only, look at the cells that see both of the other ends.</source>
        <translation>Busca como para un X-Wing. Si dos líneas solo coinciden en un extremo, mira las casillas que ven los otros dos extremos.</translation>
    </message>
    <message>
        <source>Show one digit, and find a row and a column with two places each. If they meet in a box, look at the cell where the lines through their far ends cross.</source>
        <translation>Resalta un número y busca una fila y una columna con dos lugares cada una. Si coinciden en una caja, mira la casilla donde se cruzan las líneas de sus extremos lejanos.</translation>
    </message>
    <message>
        <source>Show one digit, and start from a box with just two places. Follow a line from one of them to the end of another such pair.</source>
        <translation>Resalta un número y parte de una caja con solo dos lugares. Sigue una línea desde uno de ellos hasta el extremo de otra pareja así.</translation>
    </message>
    <message>
        <source>Show one digit, and find a box whose places make an L, a T or a cross. Follow one arm out of the box, to a line with just two places.</source>
        <translation>Resalta un número y busca una caja cuyos lugares formen una L, una T o una cruz. Sigue un brazo fuera de la caja hasta una línea con solo dos lugares.</translation>
    </message>
    <message>
        <source>Look only at cells with two candidates. Take one as the pivot, and look for two that it sees which split its digits between them and share a third.</source>
        <translation>Mira solo las casillas con dos candidatos. Toma una como pivote y busca dos que vea, que se repartan sus números y compartan un tercero.</translation>
    </message>
    <message>
        <source>Start from a cell with three candidates. Look for a cell with two of them in its box, and another with a different two in its row or column.</source>
        <translation>Parte de una casilla con tres candidatos. Busca en su caja una casilla con dos de ellos, y en su fila o columna otra con un par distinto.</translation>
    </message>
    <message>
        <source>Find two cells with the same two candidates that do not see each other. For each digit, look for a row, column or box with two places for it, one in sight of each cell.</source>
        <translation>Busca dos casillas con los mismos dos candidatos que no se vean. Para cada número, busca una fila, columna o caja con dos lugares para él, uno a la vista de cada casilla.</translation>
    </message>
    <message>
        <source>When two cells of a row or column have the same two candidates, look for the same digits in two cells that complete a rectangle within two boxes.</source>
        <translation>Cuando dos casillas de una fila o columna tengan los mismos dos candidatos, busca esos números en dos casillas que completen un rectángulo dentro de dos cajas.</translation>
    </message>
    <message>
        <source>From a cell with two candidates, find a rectangle whose corners all have both. At the opposite corner, count the places of each digit in the row and the column.</source>
        <translation>Desde una casilla con dos candidatos, busca un rectángulo cuyas esquinas tengan todas ambos. En la esquina opuesta, cuenta los lugares de cada número en la fila y la columna.</translation>
    </message>
    <message>
        <source>Look only at solved digits, never at the bold clues. Find two or three that are corners of a rectangle in two boxes, and see what would complete the swap.</source>
        <translation>Mira solo los números resueltos, nunca los datos en negrita. Busca dos o tres que sean esquinas de un rectángulo en dos cajas y mira qué completaría el intercambio.</translation>
    </message>
    <message>
        <source>When a fish is spoilt by a place or two, see whether they share a box with one of its corners. Only that box can lose candidates.</source>
        <translation>Cuando uno o dos lugares estropeen un pez, mira si comparten caja con una de sus esquinas. Solo esa caja puede perder candidatos.</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Set aside the cells with many candidates, and count the digits of those that are left.</source>
        <translation>Prueba filas, columnas y cajas con ocho o nueve casillas vacías. Aparta las casillas con muchos candidatos y cuenta los números de las que quedan.</translation>
    </message>
    <message>
        <source>When the same pair of candidates shows in four cells or more, walk from one to the next. Cells that are three steps apart must differ.</source>
        <translation>Cuando la misma pareja de candidatos aparezca en cuatro casillas o más, ve de una a la siguiente. Las casillas separadas por tres pasos deben ser distintas.</translation>
    </message>
    <message>
        <source>Choose a digit that has just two places in many rows, columns and boxes. Start at one such place, and follow every pair that leads on from it.</source>
        <translation>Elige un número que tenga solo dos lugares en muchas filas, columnas y cajas. Empieza en uno de esos lugares y sigue todas las parejas que salgan de él.</translation>
    </message>
    <message>
        <source>It needs a digit that is placed once at most. Keep the rows in which it has up to four places, and look for four that avoid the same columns.</source>
        <translation>Hace falta un número colocado una vez como mucho. Quédate con las filas en las que tiene hasta cuatro lugares y busca cuatro que eviten las mismas columnas.</translation>
    </message>
    <message>
        <source>Try a row, column or box that is quite empty. Look for four digits that are all missing from the same five cells.</source>
        <translation>Prueba una fila, columna o caja totalmente vacía. Busca cuatro números que falten todos en las mismas cinco casillas.</translation>
    </message>
    <message>
        <source>Near the end, notice when every empty cell has two candidates, except one. Of that cell&apos;s digits, find the one with three places in its row.</source>
        <translation>Cerca del final, fíjate en si todas las casillas vacías tienen dos candidatos, salvo una. Entre los números de esa casilla, busca el que tiene tres lugares en su fila.</translation>
    </message>
    <message>
        <source>Where a line crosses a box, look for two cells with four digits, or three with five. Then look for a cell with two of those in the line, and one with another two in the box.</source>
        <translation>Donde una línea cruza una caja, busca dos casillas con cuatro números, o tres con cinco. Luego busca en la línea una casilla con dos de ellos, y en la caja otra con otros dos.</translation>
    </message>
    <message>
        <source>Show one digit, and find every row, column and box with just two places. Join these pairs wherever an end of one sees an end of another.</source>
        <translation>Resalta un número y busca todas las filas, columnas y cajas con solo dos lugares. Une esas parejas allí donde un extremo de una vea un extremo de otra.</translation>
    </message>
    <message>
        <source>Pick a cell with two candidates, and suppose that one is false. Follow what that forces through other such cells, until the first digit turns up again.</source>
        <translation>Elige una casilla con dos candidatos y supón que uno es falso. Sigue lo que eso obliga por otras casillas así, hasta que reaparezca el primer número.</translation>
    </message>
    <message>
        <source>Strong links are scarce, so start from them: cells with two candidates, and digits with two places. After each one, ask whether anything clashes with both ends so far.</source>
        <translation>Los enlaces fuertes escasean, así que parte de ellos: casillas con dos candidatos y números con dos lugares. Tras cada uno, pregúntate si algo choca con los dos extremos que llevas.</translation>
    </message>
    <message>
        <source>A cell with two candidates is the smallest set. Start from one, and look nearby for a few cells, with one digit to spare, that have both of its digits.</source>
        <translation>Una casilla con dos candidatos es el conjunto más pequeño. Parte de una y busca cerca unas pocas casillas, con un número de sobra, que tengan sus dos números.</translation>
    </message>
    <message>
        <source>When an XY-Wing lacks a cell, see whether a small set could take its place. The middle set is often a single cell.</source>
        <translation>Cuando a un XY-Wing le falte una casilla, mira si un conjunto pequeño puede ocupar su lugar. El conjunto central suele ser una sola casilla.</translation>
    </message>
    <message>
        <source>When a chain runs out of strong links, see whether its last digit is taken from a set with one digit to spare. Go on from any other digit of that set.</source>
        <translation>Cuando una cadena se quede sin enlaces fuertes, mira si su último número se le quita a un conjunto con un número de sobra. Sigue desde cualquier otro número de ese conjunto.</translation>
    </message>
    <message>
        <source>Choose a cell with three candidates, or a digit with three places, among many strong links. Note what the first case rules out, and steer the others towards it.</source>
        <translation>Elige, entre muchos enlaces fuertes, una casilla con tres candidatos o un número con tres lugares. Anota lo que descarta el primer caso y dirige los demás hacia ello.</translation>
    </message>
    <message>
        <source>This is the last resort, and it has no drill. Suppose a candidate that would fill many cells at once, so that a contradiction comes soon.</source>
        <translation>Es el último recurso y no tiene ejercicio. Supón un candidato que rellenaría muchas casillas de golpe, para que la contradicción llegue pronto.</translation>
    </message>
    <message>
        <source>When a fish has one line too many on either side, see whether a box holds the places of two of them.</source>
        <translation>Cuando a un pez le sobra una línea en un lado, mire si una caja contiene los lugares de dos de ellas.</translation>
    </message>
    <message>
        <source>Look at a digit with few places left. Take a row and a column that meet in an empty rectangle, and count how few houses cover them.</source>
        <translation>Mire un número con pocos lugares. Tome una fila y una columna que se crucen en un rectángulo vacío y cuente cuántas unidades bastan para cubrirlas.</translation>
    </message>
    <message>
        <source>Take a cell with three candidates as the stem. For each of them, look along its lines for a small set that also has the same further digit.</source>
        <translation>Tome como tallo una casilla con tres candidatos. Para cada uno, busque en sus líneas un conjunto pequeño que tenga además un mismo número.</translation>
    </message>
    <message>
        <source>Look for a row and a column that are nearly full outside the box in which they cross, and that lack the same digits.</source>
        <translation>Busque una fila y una columna casi llenas fuera de la caja donde se cruzan, y a las que falten los mismos números.</translation>
    </message>
    <message>
        <source>Look for four corner boxes that each have three clues on a diagonal, with one clue of each at the corner of a rectangle.</source>
        <translation>Busque cuatro cajas de esquina con tres datos en diagonal cada una, y uno de cada caja en el vértice de un rectángulo.</translation>
    </message>
    <message>
        <source>Split the digits in two groups. Look for four or five rows whose clues are mostly of one group, and as many columns whose clues are mostly of the other.</source>
        <translation>Divida los números en dos grupos. Busque cuatro o cinco filas cuyos datos sean sobre todo de un grupo, y otras tantas columnas con datos del otro.</translation>
    </message>
    <message>
        <source>Look for three or four digits that are given mostly outside one band. In that band, seek two cells side by side with only those digits, and a clue next to a cell that has them in each other box.</source>
        <translation>Busque tres o cuatro números dados sobre todo fuera de una banda. En ella, busque dos casillas contiguas con solo esos números y, en cada una de las otras cajas, un dato junto a una casilla que los tenga.</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and for four boxes in which many cells have just those three candidates.</source>
        <translation>Busque tres números que apenas estén dados, y cuatro cajas en las que muchas casillas tengan justo esos tres candidatos.</translation>
    </message>
</context>
<context>
    <name>StandingText</name>
    <message>
        <source>due</source>
        <extracomment>A lesson is due for practice. Keep it short.</extracomment>
        <translation>toca repasar</translation>
    </message>
    <message>
        <source>Solved unaided: %1 of %2</source>
        <translation>Resueltos sin ayuda: %1 de %2</translation>
    </message>
    <message>
        <source>Learned, and due for practice</source>
        <translation>Aprendida, y toca repasarla</translation>
    </message>
    <message>
        <source>Learned. Practise it again on %1.</source>
        <extracomment>%1 is a date</extracomment>
        <translation>Aprendida. Vuelve a practicarla el %1.</translation>
    </message>
    <message>
        <source>Overlooked in a game, and due for practice</source>
        <translation>Se te pasó en una partida, y toca repasarla</translation>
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
    <message>
        <source>Write one web page that plays the steps, and needs no other file.</source>
        <translation>Escribe una página web que reproduce los pasos y no necesita ningún otro archivo.</translation>
    </message>
    <message>
        <source>--html and --json cannot be used together.</source>
        <translation>--html y --json no se pueden usar juntos.</translation>
    </message>
    <message>
        <source>Which solution to give: easiest (the default), or fewest, which has the fewest steps beyond singles, intersections and subsets.</source>
        <translation>Qué solución dar: easiest (la predeterminada) o fewest, que tiene el menor número de pasos más allá de únicos, intersecciones y subconjuntos.</translation>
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
    <message>
        <source>If {digit} is not in [extra:the fin], each of [base:these lines] needs its own {digit} at a crossing, so they supply every {digit} in [cover:the crossing lines].</source>
        <translation>Si el {digit} no está en [extra:la aleta], cada una de [base:estas líneas] necesita su propio {digit} en un cruce, así que aportan todos los {digit} de [cover:las líneas que las cruzan].</translation>
    </message>
    <message>
        <source>If it is in [extra:the fin], no other cell [extra:{inBox}] can be {digit}.</source>
        <translation>Si está en [extra:la aleta], ninguna otra casilla [extra:{inBox}] puede ser un {digit}.</translation>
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
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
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
    <message>
        <source>Franken fish</source>
        <translation>Pez Franken</translation>
    </message>
    <message>
        <source>A fish with boxes among its houses. If all the places for a digit in N houses that share none of them lie in N other houses, the rest of those cannot hold it. With fins, only cells that see every fin lose the digit.</source>
        <translation>Un pez con cajas entre sus unidades. Si todos los lugares de un número en N unidades que no comparten ninguno están en otras N unidades, el resto de estas no puede contenerlo. Con aletas, solo lo pierden las casillas que las ven todas.</translation>
    </message>
    <message>
        <source>Mutant fish</source>
        <translation>Pez mutante</translation>
    </message>
    <message>
        <source>A fish that mixes rows and columns among its base houses, or among its cover houses. The reason is that of every fish: N houses need the digit N times, and so use it up in the N houses that cover their places.</source>
        <translation>Un pez que mezcla filas y columnas en su base o en su cobertura. La razón es la de todo pez: N unidades necesitan el número N veces, y así lo agotan en las N unidades que cubren sus lugares.</translation>
    </message>
    <message>
        <source>Death Blossom</source>
        <translation>Flor de la muerte</translation>
    </message>
    <message>
        <source>Each candidate of a stem cell sees all of that digit in an almost locked set, its petal. Whichever is true, one petal loses a digit and needs all its others. If every petal has Z, a cell that sees all their Zs cannot be Z.</source>
        <translation>Cada candidato de una casilla tallo ve todas las apariciones de ese número en un conjunto casi bloqueado, su pétalo. Sea cual sea el cierto, un pétalo pierde un número y necesita todos los demás. Si todos los pétalos tienen Z, una casilla que vea todas sus Z no puede ser Z.</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fuegos artificiales</translation>
    </message>
    <message>
        <source>A row and a column cross in a cell. A digit that has just one place on each outside that cell&apos;s box is in one of those two wings, or in the crossing. Three such digits fill the three cells. Two at each of two opposite corners fill four.</source>
        <translation>Una fila y una columna se cruzan en una casilla. Un número con un solo lugar en cada una fuera de la caja de esa casilla está en una de esas dos alas o en el cruce. Tres números así llenan las tres casillas. Dos en cada uno de dos vértices opuestos llenan cuatro.</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>Bucle SK</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>Conjunto bloqueado multisector</translation>
    </message>
    <message>
        <source>A naked subset that spreads over many houses, known as MSLS. Take N cells where some rows cross some columns, and cover each digit&apos;s candidates there with as few houses as you can. If N such pairs of a digit and a house are enough, each digit leaves the rest of its house.</source>
        <translation>Un subconjunto desnudo que abarca muchas unidades, conocido como MSLS. Tome N casillas donde unas filas cruzan unas columnas y cubra allí los candidatos de cada número con el mínimo de unidades. Si bastan N pares de número y unidad, cada número sale del resto de su unidad.</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>Exocet</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>Tridágono</translation>
    </message>
    <message>
        <source>Four boxes in a rectangle each have three cells on a diagonal, and one diagonal slopes against the other three. Three digits cannot fill those twelve cells, so one of their other candidates, the guardians, is true. With several guardians, a net shows what they have in common.</source>
        <translation>Cuatro cajas en rectángulo tienen cada una tres casillas en diagonal, y una diagonal se inclina al revés que las otras tres. Tres números no pueden llenar esas doce casillas, así que uno de sus otros candidatos, los guardianes, es cierto. Con varios guardianes, una red muestra lo que tienen en común.</translation>
    </message>
    <message>
        <source>Four filled cells form a rectangle in four boxes. The cells that share a box and a line with them form a loop of eight pairs. Cover their candidates with digits of the four lines and four boxes, most often two of each. If that takes as many digits as there are cells, each leaves the rest of its house.</source>
        <translation>Cuatro casillas llenas forman un rectángulo en cuatro cajas. Las casillas que comparten caja y línea con ellas forman un bucle de ocho pares. Cubra sus candidatos con números de las cuatro líneas y las cuatro cajas, casi siempre dos de cada una. Si hacen falta tantos números como casillas, cada uno sale del resto de su unidad.</translation>
    </message>
    <message>
        <source>Two base cells in one box and one line have three or four digits. If those digits are short of places on three crossing lines, each digit of the base must also be in one of two target cells in the neighbouring boxes. So the targets repeat the base. Each target&apos;s digit also comes again in its two mirror cells, in the other target&apos;s box.</source>
        <translation>Dos casillas base en una caja y una línea tienen tres o cuatro números. Si a estos les faltan lugares en tres líneas cruzadas, cada número de la base debe estar también en una de dos casillas objetivo de las cajas vecinas. Los objetivos repiten la base. El número de cada objetivo se repite además en sus dos casillas espejo, en la caja del otro.</translation>
    </message>
</context>
<context>
    <name>TraitSentences</name>
    <message>
        <source>quarter turn</source>
        <translation>cuarto de vuelta</translation>
    </message>
    <message>
        <source>half turn</source>
        <translation>media vuelta</translation>
    </message>
    <message>
        <source>left-right mirror</source>
        <translation>espejo izquierda-derecha</translation>
    </message>
    <message>
        <source>top-bottom mirror</source>
        <translation>espejo arriba-abajo</translation>
    </message>
    <message>
        <source>diagonal from the top left</source>
        <translation>diagonal desde arriba a la izquierda</translation>
    </message>
    <message>
        <source>diagonal from the top right</source>
        <translation>diagonal desde arriba a la derecha</translation>
    </message>
    <message numerus="yes">
        <source>The pattern of the %n clue(s) has no symmetry.</source>
        <translation>
            <numerusform>La disposición de %n dato no tiene simetría.</numerusform>
            <numerusform>La disposición de los %n datos no tiene simetría.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Symmetry of the %n clue(s): %1.</source>
        <extracomment>%1 is a list such as &quot;half turn and left-right mirror&quot;.</extracomment>
        <translation>
            <numerusform>Simetría de %n dato: %1.</numerusform>
            <numerusform>Simetría de los %n datos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a puzzle whose clues give exactly one solution can have redundant clues.</source>
        <translation>Solo un sudoku cuyos datos dan exactamente una solución puede tener datos redundantes.</translation>
    </message>
    <message>
        <source>The puzzle is minimal: without any one clue it would have several solutions.</source>
        <translation>El sudoku es mínimo: sin cualquiera de sus datos tendría varias soluciones.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) are redundant, and any one of them could go: %1.</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>%n dato es redundante y podría quitarse: %1.</numerusform>
            <numerusform>%n datos son redundantes, y podría quitarse uno cualquiera de ellos: %1.</numerusform>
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
            <numerusform>%n único</numerusform>
            <numerusform>%n únicos</numerusform>
        </translation>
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
        <source>If [cover:{near}] is {digit}, the box&apos;s {digit} must be in [base:{kept}].</source>
        <extracomment>{kept} is one cell, or a list joined by &quot;or&quot;</extracomment>
        <translation>Si [cover:{near}] es un {digit}, el {digit} de la caja tiene que estar en [base:{kept}].</translation>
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
        <translation>Así que [extra:{cells} tiene que ser {digits}].</translation>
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
    <name>VerifyCommand</name>
    <message>
        <source>Check a chain in Eureka notation against each position.</source>
        <translation>Comprueba una cadena en notación Eureka en cada posición.</translation>
    </message>
    <message>
        <source>Entries and candidates in the input count, and the solution is not used. A chain that does not hold is an answer like any other, with status 0.</source>
        <translation>Se tienen en cuenta los números escritos y los candidatos de la entrada, y no se usa la solución. Una cadena que no vale es una respuesta como cualquier otra, con estado 0.</translation>
    </message>
    <message>
        <source>Print one JSON object a position.</source>
        <translation>Imprime un objeto JSON por posición.</translation>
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
    <name>WebPage</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this translation&apos;s language, such as &quot;de&quot;.</extracomment>
        <translation>es</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Claro u oscuro</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Space plays and pauses. The Right and Left keys take one step at a time.</source>
        <translation>La barra espaciadora reproduce y pausa. Las flechas derecha e izquierda van paso a paso.</translation>
    </message>
    <message>
        <source>Watch the Steps</source>
        <translation>Ver los pasos</translation>
    </message>
</context>
<context>
    <name>WebSection</name>
    <message>
        <source>The puzzle</source>
        <translation>El sudoku</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>Explain how to get one cell, or why a digit cannot go in it.</source>
        <translation>Explica cómo resolver una casilla, o por qué un número no puede ir en ella.</translation>
    </message>
    <message>
        <source>The answer is the shortest reasoning from each position, entries and candidates included. It places the cell&apos;s digit or, if you name a false one, removes that.</source>
        <translation>La respuesta es el razonamiento más corto desde cada posición, con sus entradas y candidatos. Coloca el número de la casilla o, si indicas uno falso, lo elimina.</translation>
    </message>
    <message>
        <source>Print one JSON object a position, with each step&apos;s evidence.</source>
        <translation>Imprime un objeto JSON por posición, con la justificación de cada paso.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell such as r4c2, or a cell and a digit such as r4c2=5.</source>
        <translation>«%1» no es una casilla como r4c2, ni una casilla con un número como r4c2=5.</translation>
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
        <translation>[extra:{cells}] solo pueden ser {digits}.</translation>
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
    <name>WorkedSolution</name>
    <message>
        <source>Step {first}, a single: {placed}.</source>
        <extracomment>{placed} is a list such as &quot;r1c2 = 4, r5c5 = 9&quot;.</extracomment>
        <translation>Paso {first}, un único: {placed}.</translation>
    </message>
    <message>
        <source>Steps {first} to {last}, singles: {placed}.</source>
        <translation>Pasos {first} a {last}, únicos: {placed}.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardFooter</name>
    <message>
        <source>Type the clues row by row, with Space for a blank. You can also paste, or drop a file or a photo here.</source>
        <translation>Teclea los datos fila a fila, con Espacio para un hueco. También puedes pegar, o soltar aquí un archivo o una foto.</translation>
    </message>
    <message>
        <source>Watch From Here</source>
        <translation>Observar desde aquí</translation>
    </message>
    <message>
        <source>Type a digit to correct a cell, and press Enter when the board matches the picture.</source>
        <translation>Teclea un número para corregir una casilla, y pulsa Intro cuando el tablero coincida con la imagen.</translation>
    </message>
    <message>
        <source>Blue cells are where you paused, and red ones where you slipped.</source>
        <translation>En las casillas azules te detuviste, y en las rojas te equivocaste.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::BoardMenu</name>
    <message>
        <source>Enter the %1</source>
        <translation>Escribir el %1</translation>
    </message>
    <message>
        <source>Rub Out the %1</source>
        <translation>Borrar el %1</translation>
    </message>
    <message>
        <source>Colour the %1</source>
        <translation>Colorear el %1</translation>
    </message>
    <message>
        <source>&amp;Enter a Digit</source>
        <translation>&amp;Escribir un número</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Cle&amp;ar</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Why Not &amp;%1?</source>
        <translation>¿Por qué no el &amp;%1?</translation>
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
    <message>
        <source>may be misread</source>
        <translation>quizá mal leída</translation>
    </message>
    <message>
        <source>corrected by the rules</source>
        <translation>corregida según las reglas</translation>
    </message>
    <message>
        <source>passes the filter</source>
        <translation>cumple el filtro</translation>
    </message>
    <message>
        <source>asked about</source>
        <translation>objeto de la pregunta</translation>
    </message>
    <message>
        <source>after a pause</source>
        <translation>tras una pausa</translation>
    </message>
    <message>
        <source>after a slip</source>
        <translation>tras un error</translation>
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
    <name>crosshatch::internal::ChapterSlider</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CheckPanel</name>
    <message numerus="yes">
        <source>%n cell(s) with “?” could not be read for sure.</source>
        <translation>
            <numerusform>%n casilla con «?» no se ha podido leer con certeza.</numerusform>
            <numerusform>%n casillas con «?» no se han podido leer con certeza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The rules of Sudoku corrected %n cell(s) with “!”.</source>
        <translation>
            <numerusform>Las reglas del sudoku han corregido %n casilla con «!».</numerusform>
            <numerusform>Las reglas del sudoku han corregido %n casillas con «!».</numerusform>
        </translation>
    </message>
    <message>
        <source>No cell is in doubt.</source>
        <translation>No hay ninguna casilla dudosa.</translation>
    </message>
    <message>
        <source>Digits in italics were taken for a player&apos;s.</source>
        <translation>Los números en cursiva se han tomado por los de un jugador.</translation>
    </message>
    <message>
        <source>Check the reading</source>
        <translation>Comprueba la lectura</translation>
    </message>
    <message>
        <source>Check page %L1</source>
        <translation>Comprueba la página %L1</translation>
    </message>
    <message>
        <source>Make It a Clue</source>
        <translation>Convertir en dato</translation>
    </message>
    <message>
        <source>Not a Clue</source>
        <translation>No es un dato</translation>
    </message>
    <message>
        <source>It Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Tab goes to each.</source>
        <translation>Tab las recorre.</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln Grid(s) Without Doubts</source>
        <translation>
            <numerusform>Aceptar %Ln cuadrícula sin dudas</numerusform>
            <numerusform>Aceptar %Ln cuadrículas sin dudas</numerusform>
        </translation>
    </message>
    <message>
        <source>Next Doubt</source>
        <translation>Siguiente duda</translation>
    </message>
    <message>
        <source>Hints take the pencil marks as reminders.</source>
        <translation>Las pistas toman las notas como recordatorios.</translation>
    </message>
    <message>
        <source>Hints go on from the pencil marks.</source>
        <translation>Las pistas parten de las notas.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ChoiceControls</name>
    <message>
        <source>Filter by a cell or digit</source>
        <translation>Filtrar por casilla o número</translation>
    </message>
    <message>
        <source>Filter: r4c2 or 5</source>
        <extracomment>Examples of what can be typed in a filter. Name the cell as &quot;r%1c%2&quot; is translated.</extracomment>
        <translation>Filtro: f4c2 o 5</translation>
    </message>
    <message>
        <source>Sort and Show</source>
        <extracomment>A button that opens the options of a list of steps</extracomment>
        <translation>Vista</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ClipboardActions</name>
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
    <message>
        <source>There is no text or picture on the clipboard to paste.</source>
        <translation>No hay texto ni imagen en el portapapeles para pegar.</translation>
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
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Title of puzzle %L1:</source>
        <translation>Título del sudoku %L1:</translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>Buscando duplicados…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had been relabelled or rearranged.</source>
        <translation>
            <numerusform>%Ln de ellos tenía los dígitos cambiados o estaba reordenado.</numerusform>
            <numerusform>%Ln de ellos tenían los dígitos cambiados o estaban reordenados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With them went %Ln title(s) or comment(s).</source>
        <translation>
            <numerusform>Con ellos se quitó %Ln título o comentario.</numerusform>
            <numerusform>Con ellos se quitaron %Ln títulos o comentarios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved puzzle(s) that had been typed over came back.</source>
        <translation>
            <numerusform>Ha vuelto %Ln sudoku guardado sobre el que se había escrito.</numerusform>
            <numerusform>Han vuelto %Ln sudokus guardados sobre los que se había escrito.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no duplicates. Puzzles with different games, entries or pencil marks do not count.</source>
        <translation>No hay duplicados. Los sudokus con partidas, números o notas distintos no cuentan.</translation>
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
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CollectionPanel</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>%1 of the %2 puzzles pass the filter.</extracomment>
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
    <message>
        <source>Commands for the list</source>
        <translation>Órdenes de la lista</translation>
    </message>
    <message>
        <source>Lift the filter</source>
        <translation>Quitar el filtro</translation>
    </message>
    <message>
        <source>Nothing matches. Type a number from 1 to %L1, words of a title, a level or a technique.</source>
        <translation>No hay coincidencias. Escribe un número del 1 al %L1, palabras de un título, un nivel o una técnica.</translation>
    </message>
    <message>
        <source>Minutes: %1%</source>
        <translation>Minutos: %1 %</translation>
    </message>
    <message>
        <source>SE ratings: %1%</source>
        <translation>Puntuaciones SE: %1 %</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CommandFinder</name>
    <message>
        <source>No command matches.</source>
        <translation>Ninguna orden coincide.</translation>
    </message>
    <message>
        <source>Type a word, such as “print” or “pencil”</source>
        <translation>Escribe una palabra, como «imprimir» o «lápiz»</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Comparison</name>
    <message>
        <source>shift a row</source>
        <translation>desplazar una fila</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>responder</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ComparisonButtons</name>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Row by Row</source>
        <translation>Fila por fila</translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Enter says yes. Or type what the original has, with 0 for a blank.</source>
        <translation>Intro responde que sí. O escribe lo que hay en el original, con un 0 para un hueco.</translation>
    </message>
    <message>
        <source>Next Row</source>
        <translation>Fila siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Previous Row</source>
        <translation>Fila anterior</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>A further slip can also leave one solution. If you see another cell that differs, click it and type what the original has.</source>
        <translation>Con otro error también puede quedar una sola solución. Si ves otra casilla distinta, haz clic en ella y escribe lo que tiene el original.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerDialog</name>
    <message>
        <source>Mark the Corners</source>
        <translation>Marcar las esquinas</translation>
    </message>
    <message>
        <source>Drag the four circles to the outer corners of the grid. Or choose one with Tab, and move it with the arrow keys.</source>
        <translation>Arrastra los cuatro círculos a las esquinas exteriores de la cuadrícula. O elige uno con Tab y muévelo con las flechas.</translation>
    </message>
    <message>
        <source>Read the Grid</source>
        <translation>Leer la cuadrícula</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CornerEditor</name>
    <message>
        <source>The corners of the grid</source>
        <translation>Las esquinas de la cuadrícula</translation>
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
    <name>crosshatch::internal::CourseContents</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseRecord</name>
    <message>
        <source>Your record of the course could not be stored. %1</source>
        <translation>No se ha podido guardar tu registro del curso. %1</translation>
    </message>
    <message>
        <source>Your record of the course could not be read. It was set aside as %1.</source>
        <translation>No se ha podido leer tu registro del curso. Se ha apartado como %1.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::CourseWindow</name>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Lessons learned: %1 of %2</source>
        <translation>Lecciones aprendidas: %1 de %2</translation>
    </message>
    <message>
        <source>Practise What Is &amp;Due</source>
        <translation>&amp;Repasar lo pendiente</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Practise</source>
        <translation>&amp;Practicar</translation>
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
    <message>
        <source>Clear the cell</source>
        <translation>Borrar la casilla</translation>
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
    <message>
        <source>read picture</source>
        <translation>leer la imagen</translation>
    </message>
    <message>
        <source>change title</source>
        <translation>cambiar el título</translation>
    </message>
    <message>
        <source>keep sorted order</source>
        <translation>conservar el orden</translation>
    </message>
    <message>
        <source>add as a new puzzle</source>
        <translation>añadir como sudoku nuevo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillBoard</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>candidates %1</source>
        <translation>candidatos %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPad</name>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Resaltar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::DrillPage</name>
    <message>
        <source>The next mark joins the last one in a group (or hold Shift)</source>
        <translation>La siguiente marca forma un grupo con la última (o mantén Mayús)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>Esta es la respuesta.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Right! Now try one unaided.</source>
        <translation>¡Correcto! Ahora prueba uno sin ayuda.</translation>
    </message>
    <message>
        <source>S&amp;how Me</source>
        <translation>&amp;Muéstramelo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>&amp;Siguiente conjunto</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>&amp;Siguiente caso</translation>
    </message>
    <message>
        <source>Enter starts another drill.</source>
        <translation>Intro empieza otro ejercicio.</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys. H gives a hint.</source>
        <translation>Haz clic en una casilla o ve a ella con las flechas. H da una pista.</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space. Enter checks, and H gives a hint.</source>
        <translation>Haz clic en una casilla, o ve a ella con las flechas y pulsa Espacio. Intro comprueba y H da una pista.</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it. Enter checks, and H gives a hint.</source>
        <translation>Haz clic en un número pequeño, o ve a su casilla con las flechas y tecléalo. Intro comprueba y H da una pista.</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grupo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Another Drill</source>
        <translation>&amp;Otro ejercicio</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>Siguie&amp;nte lección</translation>
    </message>
    <message>
        <source>Use It in a &amp;Whole Puzzle</source>
        <translation>Usarla en un sudoku en&amp;tero</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::EntryPanel</name>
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
        <source>Solve It Myself</source>
        <translation>Resolverlo yo</translation>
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
    <message>
        <source>Practise this</source>
        <translation>Practicar esto</translation>
    </message>
    <message>
        <source>Page Down and Page Up step, and Space plays. Q holds each step at its question. Escape leaves.</source>
        <translation>Av Pág y Re Pág van paso a paso, y Espacio reproduce. Q detiene cada paso en su pregunta. Escape sale.</translation>
    </message>
    <message>
        <source>Choose a cell and type its digit. Space plays on.</source>
        <translation>Elige una casilla y teclea su número. Espacio sigue reproduciendo.</translation>
    </message>
    <message>
        <source>The next single is yours.</source>
        <translation>El próximo único es tuyo.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Sudokus</translation>
    </message>
    <message>
        <source>A file for Sudoku programs, such as .sdm or .sdk</source>
        <translation>Un archivo para programas de sudoku, como .sdm o .sdk</translation>
    </message>
    <message>
        <source>&amp;Solutions</source>
        <translation>S&amp;oluciones</translation>
    </message>
    <message>
        <source>One line of 81 digits for each puzzle</source>
        <translation>Una línea de 81 dígitos por sudoku</translation>
    </message>
    <message>
        <source>The &amp;list</source>
        <translation>La &amp;lista</translation>
    </message>
    <message>
        <source>A &amp;web page</source>
        <translation>Una página &amp;web</translation>
    </message>
    <message>
        <source>Plays the steps in any browser, without Crosshatch</source>
        <translation>Reproduce los pasos en cualquier navegador, sin Crosshatch</translation>
    </message>
    <message>
        <source>A pi&amp;cture</source>
        <translation>Una &amp;imagen</translation>
    </message>
    <message>
        <source>The board as it is shown now, as PNG or SVG</source>
        <translation>El tablero tal como se ve ahora, en PNG o SVG</translation>
    </message>
    <message>
        <source>PDF o&amp;r paper</source>
        <translation>&amp;PDF o papel</translation>
    </message>
    <message>
        <source>Worksheets, solutions and worked solutions</source>
        <translation>Hojas de ejercicios, soluciones y soluciones explicadas</translation>
    </message>
    <message>
        <source>O&amp;f:</source>
        <translation>&amp;De:</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku seleccionado</numerusform>
            <numerusform>Los %Ln sudokus seleccionados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln puzzle(s) listed, in that order</source>
        <translation>
            <numerusform>%Ln sudoku de la lista</numerusform>
            <numerusform>Los %Ln sudokus de la lista, en ese orden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>Los %Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle on the board</source>
        <translation>El sudoku del tablero</translation>
    </message>
    <message>
        <source>Titles, levels and times, as CSV for a spreadsheet</source>
        <translation>Títulos, niveles y tiempos, en CSV para una hoja de cálculo</translation>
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
        <source>Exported %Ln puzzle(s) to %1.</source>
        <translation>
            <numerusform>Se exportó %Ln sudoku a %1.</numerusform>
            <numerusform>Se exportaron %Ln sudokus a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Puzzles</source>
        <translation>Exportar sudokus</translation>
    </message>
    <message>
        <source>Export Solutions</source>
        <translation>Exportar soluciones</translation>
    </message>
    <message>
        <source>Lists of solutions</source>
        <translation>Listas de soluciones</translation>
    </message>
    <message>
        <source>%1 list</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 lista</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>Exportar la lista</translation>
    </message>
    <message>
        <source>Tables for spreadsheets</source>
        <translation>Tablas para hojas de cálculo</translation>
    </message>
    <message>
        <source>A web page takes at most %L1 puzzles. Select some in the list.</source>
        <translation>Una página web admite como máximo %L1 sudokus. Seleccione algunos en la lista.</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <extracomment>A suggested file name. %1 is that of the open file.</extracomment>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Exportar una página web</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>%1 cannot take these puzzles without losing something. Export under another name.</source>
        <translation>%1 no admite estos sudokus sin perder algo. Exporta con otro nombre.</translation>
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
    <name>crosshatch::internal::FindField</name>
    <message>
        <source>Find or filter…</source>
        <translation>Buscar o filtrar…</translation>
    </message>
    <message>
        <source>Type a puzzle&apos;s number, words of its title, a level or a technique</source>
        <translation>Escribe el número de un sudoku, palabras de su título, un nivel o una técnica</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::FloatingControls</name>
    <message>
        <source>Stop presenting (Escape)</source>
        <translation>Terminar la presentación (Esc)</translation>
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
    <message>
        <source>fill in %1</source>
        <translation>rellenar %1</translation>
    </message>
    <message>
        <source>colour in %1</source>
        <translation>color en %1</translation>
    </message>
    <message>
        <source>clear colours</source>
        <translation>borrar los colores</translation>
    </message>
    <message>
        <source>remove wrong digits</source>
        <translation>quitar los números erróneos</translation>
    </message>
    <message>
        <source>take digits from picture</source>
        <translation>tomar los números de la imagen</translation>
    </message>
    <message>
        <source>several cells</source>
        <translation>varias casillas</translation>
    </message>
    <message>
        <source>apply the step</source>
        <translation>aplicar el paso</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>cambio en %1</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameActions</name>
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
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameOffers</name>
    <message>
        <source>You have played this puzzle before. Each game is kept.</source>
        <translation>Ya has jugado este sudoku. Se conservan todas las partidas.</translation>
    </message>
    <message>
        <source>This is your own game. The position that came with the puzzle stays as it is.</source>
        <translation>Esta es tu partida. La posición que venía con el sudoku se queda como está.</translation>
    </message>
    <message>
        <source>Back to That Position</source>
        <translation>Volver a esa posición</translation>
    </message>
    <message>
        <source>My Finished Game</source>
        <translation>Mi partida terminada</translation>
    </message>
    <message numerus="yes">
        <source>My Game With %n Cell(s) to Go</source>
        <translation>
            <numerusform>Mi partida con %n casilla libre</numerusform>
            <numerusform>Mi partida con %n casillas libres</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the position that you opened or pasted. Your own game of the puzzle is kept too.</source>
        <translation>Esta es la posición que has abierto o pegado. También se conserva tu partida de este sudoku.</translation>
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
    <message>
        <source>Type in your digits</source>
        <translation>Teclea tus números</translation>
    </message>
    <message>
        <source>Copy your grid row by row, with Space for a blank. A key on a clue only moves on.</source>
        <translation>Copia tu cuadrícula fila a fila, con Espacio para las casillas vacías. Sobre un dato, una tecla solo avanza.</translation>
    </message>
    <message>
        <source>Press Escape when you have finished.</source>
        <translation>Pulsa Esc cuando termines.</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Colorear</translation>
    </message>
    <message>
        <source>Click a pencil mark, or type its digit, to colour it.</source>
        <translation>Haz clic en una nota, o teclea su número, para colorearla.</translation>
    </message>
    <message>
        <source>No cell passes the filter. Escape turns it off.</source>
        <translation>Ninguna casilla cumple el filtro. Esc lo desactiva.</translation>
    </message>
    <message>
        <source>The framed cells pass the filter. Escape turns it off.</source>
        <translation>Las casillas enmarcadas cumplen el filtro. Esc lo desactiva.</translation>
    </message>
    <message>
        <source>Begun on paper? Press T to type in your digits.</source>
        <translation>¿Lo empezaste en papel? Pulsa T para teclear tus números.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::GameTimer</name>
    <message>
        <source>Time spent on this puzzle</source>
        <translation>Tiempo dedicado a este sudoku</translation>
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
    <message>
        <source>Gentle, for beginners</source>
        <translation>Suave, para principiantes</translation>
    </message>
    <message>
        <source>Typical ti&amp;me:</source>
        <translation>Tiem&amp;po habitual:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>time</comment>
        <translation>Cualquiera</translation>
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
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>The shortest contradiction is being sought.</source>
        <translation>Se está buscando la contradicción más corta.</translation>
    </message>
    <message>
        <source>You have rubbed out the true digit in [removed:{cells}], so hints pass over your marks there.</source>
        <translation>Has borrado el número correcto en [removed:{cells}], así que las pistas pasan por alto tus notas ahí.</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>Por qué es incorrecto</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::LessonPage</name>
    <message>
        <source>Another &amp;Example</source>
        <translation>Otro &amp;ejemplo</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Cómo detectarlo</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Press Next or the Right arrow key for each sentence.</source>
        <translation>Pulsa «Siguiente» o la flecha derecha para cada frase.</translation>
    </message>
    <message>
        <source>&amp;Now You Try</source>
        <translation>&amp;Ahora tú</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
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
        <source>Mark the Corners…</source>
        <translation>Marcar las esquinas…</translation>
    </message>
    <message>
        <source>Pasting has stopped the reading of %1.</source>
        <translation>Al pegar se ha detenido la lectura de %1.</translation>
    </message>
    <message>
        <source>These corners gave no sound puzzle. Correct its cells, or undo it and mark the corners again.</source>
        <translation>Estas esquinas no han dado un sudoku válido. Corrige sus casillas, o deshazlo y vuelve a marcar las esquinas.</translation>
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
    <message>
        <source>Find My Typo</source>
        <translation>Buscar mi errata</translation>
    </message>
    <message>
        <source>Compare with the Original</source>
        <translation>Comparar con el original</translation>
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
    <message>
        <source>Check</source>
        <extracomment>The tab of the mode in which a puzzle is compared with the picture that it was read from</extracomment>
        <translation>Cotejar</translation>
    </message>
    <message>
        <source>Compare it with its picture</source>
        <translation>Compáralo con su imagen</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::NewGames</name>
    <message>
        <source>Making a puzzle…</source>
        <translation>Creando un sudoku…</translation>
    </message>
    <message>
        <source>new game</source>
        <translation>nueva partida</translation>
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
    <name>crosshatch::internal::PathChoices</name>
    <message>
        <source>Looking for the fewest steps…</source>
        <translation>Buscando el camino con menos pasos…</translation>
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
        <source>List every step that applies to the position shown</source>
        <translation>Enumerar todos los pasos posibles en la posición mostrada</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Just Watch</source>
        <translation>Solo mirar</translation>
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
    <name>crosshatch::internal::Presenter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Sudoku %L1</translation>
    </message>
    <message>
        <source>Held at each question</source>
        <translation>Pausa en cada pregunta</translation>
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
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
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
    <message>
        <source>&amp;Heading:</source>
        <translation>Enca&amp;bezado:</translation>
    </message>
    <message>
        <source>A line for a &amp;name</source>
        <translation>Una línea para el &amp;nombre</translation>
    </message>
    <message>
        <source>Le&amp;vels</source>
        <translation>Ni&amp;veles</translation>
    </message>
    <message>
        <source>&amp;My entries and pencil marks</source>
        <translation>&amp;Mis números y notas</translation>
    </message>
    <message>
        <source>Only the ha&amp;rder steps</source>
        <translation>Solo los pasos más di&amp;fíciles</translation>
    </message>
    <message>
        <source>N&amp;umber them from 1, as printed</source>
        <translation>Numerar desde &amp;1, en el orden impreso</translation>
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
    <message>
        <source>None so far. The puzzles are still being rated.</source>
        <translation>Ninguno por ahora. Aún se están calificando los sudokus.</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::Quiz</name>
    <message>
        <source>That cell is filled</source>
        <translation>Esa casilla ya está llena</translation>
    </message>
    <message>
        <source>Choose an empty cell, and type its digit.</source>
        <translation>Elige una casilla vacía y teclea su número.</translation>
    </message>
    <message>
        <source>[placed:Right!]</source>
        <translation>[placed:¡Correcto!]</translation>
    </message>
    <message>
        <source>[placed:Right, that can be placed too!]</source>
        <translation>[placed:¡Correcto, ese también se puede colocar!]</translation>
    </message>
    <message>
        <source>Not that one</source>
        <translation>Ese no</translation>
    </message>
    <message>
        <source>Not yet certain</source>
        <translation>Aún no es seguro</translation>
    </message>
    <message>
        <source>No single places {digit} there. [base:{cell}] could also be [base:{others}].</source>
        <translation>Ningún único coloca ahí el {digit}. [base:{cell}] también podría ser [base:{others}].</translation>
    </message>
    <message>
        <source>Nothing blocks it yet, but [removed:{digit} in {cell}] would lead to a dead end.</source>
        <translation>Nada lo impide todavía, pero el [removed:{digit} en {cell}] llevaría a un callejón sin salida.</translation>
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
        <source>Watch It Being Solved</source>
        <translation>Ver cómo se resuelve</translation>
    </message>
    <message>
        <source>To change a clue, go to Enter (F2).</source>
        <translation>Para cambiar un dato, ve a Escribir (F2).</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ReasoningDialog</name>
    <message>
        <source>Check My Reasoning</source>
        <translation>Comprobar mi razonamiento</translation>
    </message>
    <message>
        <source>&amp;Draw on the board:</source>
        <translation>Dibuja en el &amp;tablero:</translation>
    </message>
    <message>
        <source>Or paste Eureka &amp;notation:</source>
        <translation>O pega &amp;notación Eureka:</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Una cadena</translation>
    </message>
    <message>
        <source>A chain for each case</source>
        <translation>Una cadena por caso</translation>
    </message>
    <message>
        <source>A pattern of cells</source>
        <translation>Un patrón de casillas</translation>
    </message>
    <message>
        <source>A pattern of candidates</source>
        <translation>Un patrón de candidatos</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi bloqueados</translation>
    </message>
    <message>
        <source>Click a cell, or go to it with the arrow keys and press Space.</source>
        <translation>Haz clic en una casilla, o ve a ella con las flechas y pulsa Espacio.</translation>
    </message>
    <message>
        <source>Click a small digit, or go to its cell with the arrow keys and type it.</source>
        <translation>Haz clic en un número pequeño, o ve a su casilla con las flechas y tecléalo.</translation>
    </message>
    <message>
        <source>Next &amp;Set</source>
        <translation>&amp;Siguiente conjunto</translation>
    </message>
    <message>
        <source>Next Ca&amp;se</source>
        <translation>&amp;Siguiente caso</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>&amp;Grupo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Cl&amp;ear</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Do the &amp;Basics</source>
        <translation>Aplicar lo bás&amp;ico</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::RecapPanel</name>
    <message>
        <source>Where the time went</source>
        <translation>En qué se fue el tiempo</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Mostrar por qué</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Elegir partida</translation>
    </message>
    <message>
        <source>You overlooked this several times, so it became due in the course.</source>
        <translation>Lo pasaste por alto varias veces, así que quedó pendiente de repaso en el curso.</translation>
    </message>
    <message>
        <source>Slips and help</source>
        <translation>Errores y ayuda</translation>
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
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Apply This Repair</source>
        <translation>Aplicar la corrección</translation>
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
    <message>
        <source>%1 has no place for titles, as other programs need it plain. A .txt list has.</source>
        <translation>%1 no admite títulos, porque otros programas lo necesitan sin ellos. Una lista .txt sí los admite.</translation>
    </message>
    <message>
        <source>Save With Titles…</source>
        <translation>Guardar con títulos…</translation>
    </message>
    <message>
        <source>Save the titles, entries or pencil marks in another file?</source>
        <translation>¿Guardar los títulos, números o notas en otro archivo?</translation>
    </message>
    <message>
        <source>You have changed many clues of puzzle %L1.</source>
        <translation>Has cambiado muchos datos del sudoku %L1.</translation>
    </message>
    <message numerus="yes">
        <source>You have changed many clues of %Ln puzzle(s).</source>
        <translation>
            <numerusform>Has cambiado muchos datos de %Ln sudoku.</numerusform>
            <numerusform>Has cambiado muchos datos de %Ln sudokus.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add as a New Puzzle</source>
        <translation>&amp;Añadir como sudoku nuevo</translation>
    </message>
    <message>
        <source>&amp;Add as New Puzzles</source>
        <translation>&amp;Añadir como sudokus nuevos</translation>
    </message>
    <message>
        <source>%1 has no room for them, and they will be lost otherwise.</source>
        <translation>%1 no tiene sitio para ellos, y si no se perderán.</translation>
    </message>
    <message>
        <source>Add it as a new puzzle to keep the old one too. Replace deletes the old one from %1.</source>
        <translation>Añádelo como sudoku nuevo para conservar también el anterior. Reemplazar borra el anterior de %1.</translation>
    </message>
    <message>
        <source>Add them as new puzzles to keep the old ones too. Replace deletes the old ones from %1.</source>
        <translation>Añádelos como sudokus nuevos para conservar también los anteriores. Reemplazar borra los anteriores de %1.</translation>
    </message>
    <message>
        <source>Save as .sdk…</source>
        <translation>Guardar como .sdk…</translation>
    </message>
    <message>
        <source>The game on the board belongs to another puzzle or file, so it was not written. Crosshatch remembers it.</source>
        <translation>La partida del tablero pertenece a otro sudoku o a otro archivo, así que no se ha escrito. Crosshatch la recuerda.</translation>
    </message>
    <message>
        <source>Add It as a New Puzzle</source>
        <translation>Añadirla como sudoku nuevo</translation>
    </message>
    <message>
        <source>Overwriting it would lose those changes. Crosshatch remembers your games in any case.</source>
        <translation>Al sobrescribirlo se perderían esos cambios. Crosshatch recuerda tus partidas en cualquier caso.</translation>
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
    <message>
        <source>Select several cells, when solving</source>
        <translation>Seleccionar varias casillas, al resolver</translation>
    </message>
    <message>
        <source>Move and keep the selection</source>
        <translation>Moverse sin perder la selección</translation>
    </message>
    <message>
        <source>Add the cell to the selection, or take it out</source>
        <translation>Añadir la casilla a la selección o quitarla</translation>
    </message>
    <message>
        <source>Open the cell&apos;s menu, when solving</source>
        <translation>Abrir el menú de la casilla, al resolver</translation>
    </message>
    <message>
        <source>Clue or not, when checking a picture</source>
        <translation>Dato o no, al cotejar una imagen</translation>
    </message>
    <message>
        <source>Next cell in doubt, when checking a picture</source>
        <translation>Siguiente casilla dudosa, al cotejar una imagen</translation>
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
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose %1</source>
        <extracomment>%1 is such as &quot;r1c2 = 4&quot;</extracomment>
        <translation>Supón %1</translation>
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
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StepsPanel</name>
    <message>
        <source>With the steps that you chose</source>
        <translation>Con los pasos que elegiste</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::StraightenedView</name>
    <message>
        <source>The picture, straightened</source>
        <translation>La imagen, enderezada</translation>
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
    <name>crosshatch::internal::ToolActions</name>
    <message>
        <source>Write pencil marks instead of digits</source>
        <translation>Escribir notas en vez de números</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::ToolTray</name>
    <message>
        <source>Colour cells</source>
        <translation>Colorear casillas</translation>
    </message>
    <message>
        <source>Colour pencil marks</source>
        <translation>Colorear notas</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Type in my digits</source>
        <translation>Teclear mis números</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::TopBar</name>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>The puzzle&apos;s number, and how many there are</extracomment>
        <translation>%L1 de %L2</translation>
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
        <source>No Unfinished Games</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
    <message>
        <source>continue a game</source>
        <translation>continuar una partida</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <extracomment>%1 is the name of a file, and %2 a number.</extracomment>
        <translation>%1, sudoku %2</translation>
    </message>
    <message>
        <source>Older Games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>From a position in no file</source>
        <translation>De una posición sin archivo</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::VerdictBar</name>
    <message>
        <source>easier with a pattern: %1</source>
        <extracomment>%1 is a technique, such as &quot;Exocet&quot;</extracomment>
        <translation>más fácil con un patrón: %1</translation>
    </message>
    <message>
        <source>Level, the time that people typically take, and hardest technique</source>
        <translation>Nivel, tiempo que se suele tardar y técnica más difícil</translation>
    </message>
</context>
<context>
    <name>crosshatch::internal::WaysIn</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Watch an Example</source>
        <translation>Ver un ejemplo</translation>
    </message>
    <message>
        <source>Or</source>
        <extracomment>Between the digit pad and the other ways to begin</extracomment>
        <translation>O bien</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
</context>
</TS>
