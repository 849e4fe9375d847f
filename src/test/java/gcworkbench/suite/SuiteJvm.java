package gcworkbench.suite;

import gcworkbench.workload.Collector;
import java.util.List;

/** A JDK and a collector, written as "17-g1". The collector is one of the workbench's, or cms. */
record SuiteJvm(int feature, String collector) {
    static SuiteJvm of(String text) {
        String[] parts = text.split("-", 2);
        return new SuiteJvm(Integer.parseInt(parts[0]), parts[1]);
    }

    boolean isConcurrent() {
        return collector.startsWith("zgc") || collector.startsWith("shenandoah");
    }

    List<String> flags() {
        return collector.equals("cms")
                ? List.of("-XX:+UseConcMarkSweepGC")
                : Collector.named(collector).flags();
    }

    @Override
    public String toString() {
        return feature + "-" + collector;
    }
}
