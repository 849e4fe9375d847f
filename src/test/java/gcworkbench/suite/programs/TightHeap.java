package gcworkbench.suite.programs;

import java.util.List;
import java.util.Random;

/** Keeps a table of a fixed size that all but fills its heap. The argument is its size in KiB. */
public final class TightHeap {
    private TightHeap() {}

    public static void main(String[] arguments) throws Exception {
        List<byte[]> table = Server.rows(Integer.parseInt(arguments[0]));
        Random random = new Random(1);
        Server.serve(12_000, request -> table.set(random.nextInt(table.size()), Server.row()));
    }
}
