#include <iostream>

#include <crosshatch.h>

int main(int argc, char** argv)
{
    for (int index = 1; index < argc; ++index)
        std::cout << crosshatch::solve(argv[index]) << '\n';
}
