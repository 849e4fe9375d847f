package gcworkbench.read.jfr;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is needed of a chunk's metadata before the JDK's parser has it, and the JVM's time zone, which that does not give out. */
record ChunkMetadata(ZoneOffset zone, List<Type> types) {
    /** A type of event, with the names of its fields in the order in which they are stored. */
    record Type(long id, String name, List<String> fields) {}

    /** UTC and no types if it is damaged, which the parser will find too. */
    static ChunkMetadata read(ChunkBytes in, ChunkHeader header) {
        try {
            in.moveTo(header.metadata());
            for (int skipped = 0; skipped < 5; skipped++) {
                in.nextNumber(); // Size, type, start, duration and version
            }
            List<String> strings = new ArrayList<>();
            for (long left = in.nextNumber(); left > 0; left--) {
                strings.add(in.nextString());
            }
            return readElements(in, strings);
        } catch (IOException | IndexOutOfBoundsException | NumberFormatException | DateTimeException e) {
            return new ChunkMetadata(ZoneOffset.UTC, List.of());
        }
    }

    /** A tree, in which each element has a name, attributes and the number of its children, and those follow it. */
    private static ChunkMetadata readElements(ChunkBytes in, List<String> strings) throws IOException {
        List<Type> types = new ArrayList<>();
        Map<String, String> attributes = new HashMap<>();
        long millis = 0;
        for (long elements = 1; elements > 0; elements += in.nextNumber() - 1) {
            String element = strings.get((int) in.nextNumber());
            attributes.clear();
            for (long left = in.nextNumber(); left > 0; left--) {
                attributes.put(strings.get((int) in.nextNumber()), strings.get((int) in.nextNumber()));
            }
            String name = attributes.getOrDefault("name", "");
            switch (element) {
                case "class" -> types.add(new Type(number(attributes, "id"), name, new ArrayList<>()));
                case "field" -> types.get(types.size() - 1).fields().add(name);
                case "region" -> millis = number(attributes, "gmtOffset") + number(attributes, "dst");
                default -> {}
            }
        }
        return new ChunkMetadata(ZoneOffset.ofTotalSeconds((int) (millis / 1000)), types);
    }

    private static long number(Map<String, String> attributes, String name) {
        return Long.parseLong(attributes.getOrDefault(name, "0"));
    }
}
