package gcworkbench.suite.programs;

import java.util.HashMap;
import java.util.Map;

/** Builds an index from its first moment to its last, in a heap with room for it. */
public final class IndexBuilder {
    private IndexBuilder() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, Object> index = new HashMap<>();
        Server.serve(16_000, request -> index.put("term" + request, Server.rows(3)));
        System.out.println(index.size());
    }
}
