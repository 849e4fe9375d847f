package gcworkbench.report.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcworkbench.model.Data;
import gcworkbench.model.Recording;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.columns.TimeRange;
import gcworkbench.units.BadValueException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Allocation stacks as flamegraph.pl, speedscope and async-profiler's converter read them: a line for each, with the
 * outermost method first, the allocated class last, and then its bytes.
 */
public final class CollapsedStacks {
    public static final String EXTENSION = "collapsed";

    private static final Pattern SEPARATORS = Pattern.compile("[;\\s\\p{Cc}]");

    private CollapsedStacks() {}

    public static void write(Recording recording, TimeRange range, OutputStream out) throws IOException {
        recording.whyMissing(Data.ALLOCATIONS).ifPresent(reason -> {
            throw new BadValueException(reason);
        });
        AllocationProfile.Sums sums = recording.allocations().sum(AllocationProfile.Selection.of(range));
        Map<String, Double> lines = new TreeMap<>();
        for (int index = 0; index < sums.stacks().size(); index++) {
            if (sums.bytesByStack()[index] > 0) {
                lines.merge(line(sums.stacks().get(index)), sums.bytesByStack()[index], Double::sum);
            }
        }
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        for (Map.Entry<String, Double> line : lines.entrySet()) {
            text.write(line.getKey() + ' ' + Math.round(line.getValue()) + '\n');
        }
        text.flush();
    }

    private static String line(AllocationStack stack) {
        StringBuilder line = new StringBuilder(stack.isTruncated() ? "[truncated];" : "");
        for (int index = stack.frames().size() - 1; index >= 0; index--) {
            line.append(name(stack.frames().get(index).qualifiedMethod())).append(';');
        }
        return line.append(name(stack.allocatedClass())).toString();
    }

    private static String name(String text) {
        return SEPARATORS.matcher(text).replaceAll("_");
    }
}
