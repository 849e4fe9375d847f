package gcworkbench.workload;

import java.util.ArrayList;
import java.util.List;

/**
 * The shape of a result that has rows, and of its chart. Columns that are drawn share a plot if they share a unit. In
 * JSON a table of one column is a list of numbers, and any other a list of objects.
 */
public final class Table {
    /** How a column is drawn. */
    public enum Role {
        /** Only listed. */
        PLAIN,
        /** The horizontal axis. Without one, rows are numbered from 1. */
        AXIS,
        BARS,
        LINE,
        /** Rows in which this is not 0 are marked. */
        MARK
    }

    /** One column of a table. */
    public static final class Field {
        private final String key;
        private final String label;
        private final Unit unit;
        private final Role role;

        public Field(String key, String label, Unit unit, Role role) {
            this.key = key;
            this.label = label;
            this.unit = unit;
            this.role = role;
        }

        public String key() {
            return key;
        }

        public String label() {
            return label;
        }

        public Unit unit() {
            return unit;
        }

        public Role role() {
            return role;
        }
    }

    private final String key;
    private final String title;
    private final String rowName;
    private final List<Field> fields;

    /** A table without columns yet, whose rows are each one {@code rowName}, such as "Iteration". */
    public Table(String key, String title, String rowName) {
        this(key, title, rowName, List.of());
    }

    private Table(String key, String title, String rowName, List<Field> fields) {
        this.key = key;
        this.title = title;
        this.rowName = rowName;
        this.fields = fields;
    }

    public Table with(String fieldKey, String label, Unit unit, Role role) {
        List<Field> more = new ArrayList<>(fields);
        more.add(new Field(fieldKey, label, unit, role));
        return new Table(key, title, rowName, List.copyOf(more));
    }

    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public String rowName() {
        return rowName;
    }

    public List<Field> fields() {
        return fields;
    }

    /** The position of the first column in this role, or -1. */
    public int indexOf(Role role) {
        for (int index = 0; index < fields.size(); index++) {
            if (fields.get(index).role == role) {
                return index;
            }
        }
        return -1;
    }

    public boolean isCharted() {
        return indexOf(Role.BARS) >= 0 || indexOf(Role.LINE) >= 0;
    }
}
