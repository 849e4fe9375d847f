package gcworkbench.suite.programs;

/** Loads a plug-in again and again, and lets go of the old one. */
public final class PluginReload {
    private PluginReload() {}

    public static void main(String[] arguments) throws Exception {
        Server.serve(14_000, request -> {
            if (request % 15 == 0) {
                Server.response = Server.plugin();
            }
        });
    }
}
