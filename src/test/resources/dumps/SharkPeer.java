import java.io.File;
import java.util.List;
import java.util.Set;
import shark.HeapAnalysisSuccess;
import shark.HeapAnalyzer;
import shark.LeakingObjectFinder;
import shark.MetadataExtractor;

/** Has Shark find the path and the retained size of OneMap's map. Shark must be told which object leaks. */
public class SharkPeer {
    public static void main(String[] arguments) {
        LeakingObjectFinder map = graph -> Set.of(
                graph.findClassByName("OneMap").get("ORDERS").getValue().getAsObjectId());
        HeapAnalysisSuccess analysis = (HeapAnalysisSuccess) new HeapAnalyzer(step -> {})
                .analyze(new File(arguments[0]), map, List.of(), true, List.of(), MetadataExtractor.Companion.getNO_OP(), null);
        System.out.println(analysis.getApplicationLeaks().get(0).getTotalRetainedHeapByteSize());
    }
}
