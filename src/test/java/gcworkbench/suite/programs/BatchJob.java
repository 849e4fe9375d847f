package gcworkbench.suite.programs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads three files of growing size, and sorts and writes each. */
public final class BatchJob {
    private BatchJob() {}

    public static void main(String[] arguments) throws Exception {
        for (int file = 1; file <= 3; file++) {
            List<byte[]> records = new ArrayList<>();
            Server.serve(3000 + 1500 * file, request -> records.addAll(Server.rows(5)));
            records.sort(Comparator.comparingInt(System::identityHashCode));
            Server.serve(1000, request -> Server.response = records.get(request));
        }
    }
}
