import java.io.File;
import org.graalvm.visualvm.lib.jfluid.heap.HeapFactory;

/** Has VisualVM's heap library find the objects that retain most. */
public class VisualVmPeer {
    public static void main(String[] arguments) throws Exception {
        System.out.println(HeapFactory.createHeap(new File(arguments[0])).getBiggestObjectsByRetainedSize(10).size());
    }
}
