package gcworkbench.suite.programs;

import java.util.ArrayList;
import java.util.List;

/** Loads a plug-in again and again, and keeps every old one in a registry. */
public final class PluginLeak {
    private PluginLeak() {}

    public static void main(String[] arguments) throws Exception {
        List<Object> registry = new ArrayList<>();
        Server.serve(14_000, request -> {
            if (request % 15 == 0) {
                registry.add(Server.plugin());
            }
        });
    }
}
