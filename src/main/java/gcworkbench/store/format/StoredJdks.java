package gcworkbench.store.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/**
 * The content of settings/jdks.json. The names of the fields are the file format.
 *
 * @param probed by the JDK's home
 * @param added the homes that the user has named
 */
public record StoredJdks(Map<String, Probed> probed, List<String> added) {
    public static final String NAME = "jdks";

    /** {@code stamp} tells whether the JDK has been rebuilt or updated since it was probed. */
    public record Probed(StoredJdk jdk, long stamp) {
        public Probed {
            // This refuses a damaged entry while the file is being read.
            requireNonNull(jdk.toModel());
        }
    }

    public StoredJdks {
        probed = Map.copyOf(probed);
        added = List.copyOf(added);
    }
}
