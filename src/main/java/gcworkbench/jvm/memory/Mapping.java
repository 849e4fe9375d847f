package gcworkbench.jvm.memory;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One entry of Linux's smaps file. Sizes are in bytes.
 *
 * @param proportional the resident size, with each page divided by the number of times that it is mapped
 */
record Mapping(long start, long end, long offset, String name, long resident, long proportional, long anonymous) {
    static List<Mapping> read(Path smaps) throws IOException {
        List<Mapping> mappings = new ArrayList<>();
        try (BufferedReader lines = Files.newBufferedReader(smaps, StandardCharsets.ISO_8859_1)) {
            String header = "";
            long resident = 0;
            long proportional = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("Rss:")) {
                    resident = bytes(line);
                } else if (line.startsWith("Pss:")) {
                    proportional = bytes(line);
                } else if (line.startsWith("Anonymous:")) {
                    add(mappings, of(header, resident, proportional, bytes(line)));
                } else if (!line.isEmpty() && !Character.isUpperCase(line.charAt(0))) {
                    header = line;
                }
            }
        }
        return mappings;
    }

    /** The file is not read at one instant, and the kernel lists a mapping again if it has grown meanwhile. */
    private static void add(List<Mapping> mappings, Mapping next) {
        while (!mappings.isEmpty()
                && Long.compareUnsigned(mappings.get(mappings.size() - 1).end(), next.start()) > 0) {
            mappings.remove(mappings.size() - 1);
        }
        mappings.add(next);
    }

    /** A header has the addresses, permissions, offset, device, inode and, for some, a name. */
    private static Mapping of(String header, long resident, long proportional, long anonymous) {
        String[] fields = header.split(" ", 6);
        int hyphen = fields[0].indexOf('-');
        return new Mapping(
                Long.parseUnsignedLong(fields[0].substring(0, hyphen), 16),
                Long.parseUnsignedLong(fields[0].substring(hyphen + 1), 16),
                Long.parseUnsignedLong(fields[2], 16),
                fields.length > 5 ? fields[5].strip() : "",
                resident,
                proportional,
                anonymous);
    }

    /** Of a line such as "Rss: 12 kB". */
    static long bytes(String line) {
        return Long.parseLong(line.substring(line.indexOf(':') + 1, line.length() - "kB".length())
                        .strip())
                * 1024;
    }

    boolean isZgcHeap() {
        return name.contains("java_heap");
    }
}
