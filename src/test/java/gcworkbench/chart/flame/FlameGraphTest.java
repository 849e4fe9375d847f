package gcworkbench.chart.flame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import gcworkbench.analysis.allocation.CallTree;
import gcworkbench.analysis.allocation.TopAllocators;
import gcworkbench.model.allocation.AllocationProfile;
import gcworkbench.model.allocation.AllocationProfile.Selection;
import gcworkbench.model.allocation.AllocationSample;
import gcworkbench.model.allocation.AllocationSample.Kind;
import gcworkbench.model.allocation.AllocationStack;
import gcworkbench.model.allocation.Frame;
import gcworkbench.model.columns.TimeRange;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlameGraphTest {
    private static final Frame MAIN = new Frame("shop.App", "main", 3);
    private static final Frame FIND = new Frame("shop.Store$Index", "find", 41);
    private static final Frame COPY = new Frame("java.util.Arrays", "copyOf", 100);

    private final AllocationProfile profile = new AllocationProfile();

    FlameGraphTest() {
        add(1, "a", 500, Kind.SAMPLED, new AllocationStack("int[]", List.of(COPY, FIND, FIND, MAIN), false));
        add(3, "b", 250, Kind.SINGLE_OBJECT, new AllocationStack("byte[]", List.of(MAIN), false));
        add(2, "a", 250, Kind.SAMPLED, new AllocationStack("int[]", List.of(COPY), true));
        add(2, "c", 9000, Kind.UNATTRIBUTED, new AllocationStack("long[]", List.of(MAIN), false));
    }

    private void add(double time, String thread, double bytes, Kind kind, AllocationStack stack) {
        profile.add(new AllocationSample(time, stack, thread, bytes, kind));
    }

    private FlameGraph graph(CallTree.Order order, Selection selection) {
        AllocationProfile.Sums sums = profile.sum(selection);
        return FlameGraph.of(new CallTree(sums.stacks(), order), sums);
    }

    private static List<Object> row(FlameGraph graph, int depth) {
        return graph.boxes().stream()
                .filter(box -> box.node().depth() == depth)
                .<Object>map(box -> tuple(box.node().name().label(), box.left(), box.width()))
                .toList();
    }

    @Test
    void aFrameIsAsWideAsItsShareInEitherOrder() {
        FlameGraph callers = graph(CallTree.Order.CALLERS_FIRST, Selection.of(TimeRange.ALL));
        assertThat(row(callers, 1)).containsExactly(tuple("App.main", 0.0, 0.75), tuple("[truncated]", 0.75, 0.25));
        assertThat(row(callers, 2)).contains(tuple("byte[]", 0.5, 0.25));
        assertThat(row(graph(CallTree.Order.CALLEES_FIRST, Selection.of(TimeRange.ALL)), 1))
                .containsExactly(tuple("int[]", 0.0, 0.75), tuple("byte[]", 0.75, 0.25));
    }

    @Test
    void aRangeOrAThreadLeavesTheOtherSamplesOut() {
        assertThat(row(graph(CallTree.Order.CALLERS_FIRST, Selection.of(new TimeRange(1.5, 2.5))), 1))
                .containsExactly(tuple("[truncated]", 0.0, 1.0));
        assertThat(row(graph(CallTree.Order.CALLEES_FIRST, new Selection(TimeRange.ALL, "b", 0)), 1))
                .containsExactly(tuple("byte[]", 0.0, 1.0));
    }

    @Test
    void zoomingFillsTheWidthAndASearchCountsRecursionOnce() {
        FlameGraph graph = graph(CallTree.Order.CALLERS_FIRST, Selection.of(TimeRange.ALL));
        FlameGraph.Box find =
                graph.boxAt(100, 30 + 2.5 * FlameGraph.ROW, 1000, 1).orElseThrow();
        assertThat(row(graph.focusedOn(find.node()), 2)).containsExactly(tuple("Store$Index.find", 0.0, 1.0));
        assertThat(graph.searched("SHOP.store").matchedPercent()).isEqualTo(50);
    }

    @Test
    void aSiteIsTheInnermostFrameOutsideTheJdkAndUnattributedBytesBlameNone() {
        TopAllocators top = TopAllocators.of(profile.sum(Selection.of(TimeRange.ALL)));
        assertThat(top.largestSites())
                .contains(
                        "Store$Index.find (Store.java:41, 50%), App.main (App.java:3, 25%), Arrays.copyOf (Arrays.java:100, 25%)");
        assertThat(top.basis()).isEqualTo("1,000 bytes in 3 samples");
        assertThat(top.caveats()).anyMatch(sentence -> sentence.startsWith("Not attributed: up to 8.79 KiB"));
    }
}
