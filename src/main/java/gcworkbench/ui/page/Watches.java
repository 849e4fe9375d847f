package gcworkbench.ui.page;

import gcworkbench.jvm.LiveJvm;
import gcworkbench.jvm.watch.WatchTarget;
import java.util.concurrent.CompletableFuture;

/** Starts watching a JVM that is running already. Once it is connected, it gets a tab. */
public interface Watches {
    void watch(long pid);

    /** For a connection that was begun before there was a window. */
    void show(WatchTarget target, CompletableFuture<LiveJvm> connection);

    /** Lets the user pick one of the JVMs on this machine. */
    void chooseLocal();

    /** Asks for a JVM's address and login. */
    void chooseRemote();
}
