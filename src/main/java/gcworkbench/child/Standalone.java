package gcworkbench.child;

import gcworkbench.workload.Evidence;
import gcworkbench.workload.Results;
import gcworkbench.workload.Values;
import java.nio.file.Path;

/** Runs a workload with no workbench, connector or log, and prints its results. The main class of a reproducer. */
public final class Standalone {
    private Standalone() {}

    public static void main(String[] arguments) throws Exception {
        Results results = new Results();
        WorkloadController controller =
                new WorkloadController(new WorkloadController.Listener() {}, new CollectionCount());
        Workload workload = new Workload(arguments, controller, results);
        workload.skipCheckpoints();
        try {
            workload.run();
            workload.scenario().evaluate(evidence(workload.values(), results), results);
        } finally {
            System.out.print(results.text());
        }
        System.exit(results.failedChecks().isEmpty() ? 0 : 1);
    }

    private static Evidence evidence(Values values, Results results) {
        return new Evidence() {
            @Override
            public Values values() {
                return values;
            }

            @Override
            public Results reported() {
                return results;
            }

            @Override
            public Path file(String name) {
                return Path.of(name);
            }
        };
    }
}
