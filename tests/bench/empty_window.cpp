// The baseline for feel.py: the least that a Qt program with a window can be. Given a word,
// it shows that as a menu, and so has to load a font.

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    if (argc > 1)
        window.menuBar()->addMenu(argv[1]);
    window.resize(1280, 790);
    window.show();
    return QApplication::exec();
}
