package gcworkbench.bench;

import gcworkbench.workload.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.statistics.descriptive.Median;

/** Takes interleaved measurements, and prints them against their targets. A miss is printed, not thrown. */
final class Scoreboard {
    /** Something to be timed. */
    interface Work {
        void run() throws Exception;
    }

    static double millis(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The median of each, with the contenders taking turns, after one round that is not counted. */
    static double[] medians(int rounds, List<Callable<Double>> contenders) throws Exception {
        double[][] values = new double[contenders.size()][rounds];
        for (int round = -1; round < rounds; round++) {
            for (int index = 0; index < contenders.size(); index++) {
                values[index][Math.max(round, 0)] = contenders.get(index).call();
            }
        }
        return Arrays.stream(values)
                .mapToDouble(Median.withDefaults()::evaluate)
                .toArray();
    }

    void ratioAtMost(String what, double first, double second, Unit unit, double target) {
        printRatio(what, first, second, unit, "at most " + Unit.number(target), first / second <= target);
    }

    void ratioAtLeast(String what, double first, double second, Unit unit, double target) {
        printRatio(what, first, second, unit, "at least " + Unit.number(target), first / second >= target);
    }

    private static void printRatio(String what, double first, double second, Unit unit, String target, boolean met) {
        print(
                what,
                String.format(Locale.ROOT, "%s / %s = %.3f", unit.format(first), unit.format(second), first / second),
                target,
                met);
    }

    void atMost(String what, double value, Unit unit, double target) {
        print(what, unit.format(value), "at most " + unit.format(target), value <= target);
    }

    private static void print(String what, String result, String target, boolean met) {
        System.out.printf("  %-62s %-36s %s: %s%n", what, result, target, met ? "met" : "MISSED");
    }

    void note(String what, String result) {
        System.out.printf("  %-62s %s%n", what, result);
    }
}
