#include "tests/model/sentence_samples.h"

#include "core/catalogue/catalogue.h"
#include "tests/support/steps.h"

#include <map>

namespace crosshatch::internal {
namespace {

std::vector<int> shapeOf(const Step& step)
{
    std::vector<int> shape{static_cast<int>(step.technique), static_cast<int>(step.links.size()),
                           static_cast<int>(step.removed.size())};
    for (Role role : {Role::Base, Role::Cover, Role::Extra})
        shape.push_back(mergedMarks(step, role).cells.size());
    return shape;
}

} // namespace

const std::vector<Example>& sentenceSamples()
{
    static const std::vector<Example> samples = [] {
        std::vector<Example> all = patternSamples(300);
        for (const Example& example : allExamples()) {
            all.push_back(example);
            if (!isChainOrNet(example.step.technique) || !example.step.branches.empty())
                continue;
            for (Technique chain : {example.step.technique, Technique::AlsXz, Technique::AlsXyWing})
                for (const Step& step : stepsOf(chain, example.board))
                    all.push_back({example.board, step});
        }
        // A few of each shape are enough.
        std::map<std::vector<int>, int> seen;
        std::erase_if(all,
                      [&seen](const Example& sample) { return ++seen[shapeOf(sample.step)] > 6; });
        return all;
    }();
    return samples;
}

std::vector<Example> sentenceSamplesOf(Technique technique)
{
    std::vector<Example> samples;
    for (const Example& sample : sentenceSamples())
        if (sample.step.technique == technique)
            samples.push_back(sample);
    return samples;
}

CellSet cellsInInk(const Sentence& sentence, Ink ink)
{
    CellSet cells;
    for (const Sentence::Run& run : sentence.runs())
        if (run.ink == ink)
            cells |= run.subject.cells;
    return cells;
}

} // namespace crosshatch::internal
