import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Writes heap.hprof, with the shapes that mislead an analysis. The property "links" is the length of the linked list. */
public class Shapes {
    static final LinkedList<byte[]> QUEUE = new LinkedList<>();
    static Link chain;

    static class Link {
        Link next;
    }

    public static void main(String[] arguments) throws Exception {
        for (int count = Integer.getInteger("links", 500_000); count > 0; count--) {
            Link link = new Link();
            link.next = chain;
            chain = link;
        }
        List<long[]> onlyLocal = new ArrayList<>();
        for (int count = 0; count < 1000; count++) {
            QUEUE.add(new byte[2000]);
            onlyLocal.add(new long[100]);
        }
        // A server's idle thread has the application's loader, and runs none of its code.
        Thread.currentThread().setContextClassLoader(deploy());
        // This leads from a local variable into the middle of what a static field holds.
        Object iterator = QUEUE.listIterator(500);
        Planted.dump(arguments[0] + "/heap.hprof");
        System.out.println(onlyLocal.size() + " " + iterator);
    }

    static ClassLoader deploy() throws Exception {
        return new PluginLoader().define().getConstructor().newInstance().getClass().getClassLoader();
    }
}
