#include "tests/support/suite.h"
#include "ui/widgets/look/style.h"

#include <QApplication>

namespace {

class StyledApplication : public QApplication {
public:
    StyledApplication(int& argc, char** argv)
        : QApplication(argc, argv)
    {
        setStyle(new crosshatch::internal::Style);
    }
};

} // namespace

int main(int argc, char** argv)
{
    return crosshatch::internal::runTestProgram<StyledApplication>(argc, argv);
}
