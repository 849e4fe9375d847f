package gcworkbench.jvm.watch;

import gcworkbench.jvm.watch.local.LocalSource;
import gcworkbench.jvm.watch.remote.JmxAddress;
import gcworkbench.jvm.watch.remote.JmxLogin;
import gcworkbench.jvm.watch.remote.RemoteSource;
import gcworkbench.jvm.watch.source.WatchSource;
import gcworkbench.units.BadValueException;
import java.io.IOException;

/** A JVM that is to be watched. */
public sealed interface WatchTarget {
    /** Such as "process 4711" or "db1:9010". */
    String label();

    /** Blocks for some seconds at most. A failure is told in a sentence, and leaves the JVM as it was. */
    WatchSource connect() throws IOException, InterruptedException;

    /** From a pid, HOST:PORT or a JMX URL. Throws {@link BadValueException} for any other text. */
    static WatchTarget parse(String text) {
        return text.matches("\\d{1,18}")
                ? new Local(Long.parseLong(text))
                : new Remote(JmxAddress.parse(text), JmxLogin.NONE);
    }

    /** A process on this machine. */
    record Local(long pid) implements WatchTarget {
        @Override
        public String label() {
            return "process " + pid;
        }

        @Override
        public WatchSource connect() throws IOException, InterruptedException {
            return LocalSource.open(pid);
        }
    }

    /** A JVM that listens for JMX connections. */
    record Remote(JmxAddress address, JmxLogin login) implements WatchTarget {
        public Remote with(JmxLogin changed) {
            return new Remote(address, changed);
        }

        @Override
        public String label() {
            return address.label();
        }

        @Override
        public WatchSource connect() throws IOException, InterruptedException {
            return RemoteSource.open(address, login);
        }
    }
}
