#include "core/parallel/ordered_jobs.h"
#include "tests/support/suite.h"

#include <atomic>
#include <latch>

namespace crosshatch::internal {

class OrderedJobsTest : public QObject {
    Q_OBJECT

private slots:
    void deliversInOrderThoughALaterJobEndsFirst()
    {
        QList<int> delivered;
        std::latch secondIsDone(1);
        OrderedJobs jobs(2, 4);
        jobs.submit([&] {
            secondIsDone.wait();
            return [&] { delivered << 1; };
        });
        jobs.submit([&] { return [&] { delivered << 2; }; });
        jobs.submit([&] {
            secondIsDone.count_down();
            return [&] { delivered << 3; };
        });
        jobs.finish();
        QCOMPARE(delivered, (QList{1, 2, 3}));
    }

    void neverRunsFarAhead()
    {
        std::atomic<int> delivered = 0;
        OrderedJobs jobs(3, 2);
        for (int submitted = 1; submitted <= 2000; ++submitted) {
            jobs.submit([&] { return [&] { ++delivered; }; });
            QVERIFY(submitted - delivered <= 6);
        }
        jobs.finish();
        QCOMPARE(delivered.load(), 2000);
    }

    void aFailureEndsTheDeliveriesAndReachesTheCaller()
    {
        int delivered = 0;
        const auto runJobs = [&] {
            OrderedJobs jobs(2, 4);
            for (int index = 0; index < 100; ++index)
                jobs.submit([&, index] {
                    if (index == 10)
                        throw std::bad_alloc();
                    return [&] { ++delivered; };
                });
            jobs.finish();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runJobs());
        QCOMPARE(delivered, 10);
    }
};

CROSSHATCH_TEST_SUITE(OrderedJobsTest)

} // namespace crosshatch::internal

#include "ordered_jobs_test.moc"
