package gcworkbench.suite.programs;

import java.util.ArrayList;
import java.util.List;

/** Spends most of its short life loading its data, in a heap that starts small. */
public final class StartUp {
    private StartUp() {}

    public static void main(String[] arguments) throws Exception {
        List<Object> beans = new ArrayList<>();
        Server.serve(10_000, request -> {
            beans.add(Server.rows(4));
            if (request % 40 == 0) {
                beans.add(Server.plugin());
            }
        });
        Server.serve(3000);
        System.out.println(beans.size());
    }
}
