package gcworkbench.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The program's name and version. */
public final class Product {
    public static final String NAME = "GC Workbench";
    public static final String COMMAND = "gc-workbench";

    private Product() {}

    /** Where the jar has a library's licence. */
    public static String licenceFile(String library) {
        return "META-INF/licences/" + library + ".txt";
    }

    public static String version() {
        try (InputStream in = requireNonNull(Product.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
