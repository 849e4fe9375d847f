package gcworkbench.workload;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** All that has been reported for one run, in order. Safe to read while it is being filled. */
public final class Results implements Report {
    /** One reported number. */
    public static final class Figure {
        private final String key;
        private final String label;
        private final double value;
        private final Unit unit;

        private Figure(String key, String label, double value, Unit unit) {
            this.key = key;
            this.label = label;
            this.value = value;
            this.unit = unit;
        }

        public String key() {
            return key;
        }

        public String label() {
            return label;
        }

        public double value() {
            return value;
        }

        public String text() {
            return unit.format(value);
        }
    }

    private static final int PRINTED_ROWS = 20;

    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, List<double[]>> rows = new HashMap<>();
    private final List<Check> checks = new ArrayList<>();
    private int revision;

    @Override
    public synchronized void figure(String key, String label, double value, Unit unit) {
        figures.put(key, new Figure(key, label, value, unit));
        revision++;
    }

    @Override
    public synchronized void row(Table table, double... values) {
        tables.putIfAbsent(table.key(), table);
        rows.computeIfAbsent(table.key(), key -> new ArrayList<>()).add(values.clone());
        revision++;
    }

    @Override
    public synchronized void check(Check check) {
        checks.add(check);
        revision++;
    }

    /** Grows with each report, so that a view can tell whether it is out of date. */
    public synchronized int revision() {
        return revision;
    }

    public synchronized List<Figure> figures() {
        return List.copyOf(figures.values());
    }

    /** NaN if it was not reported. */
    public synchronized double value(String key) {
        Figure figure = figures.get(key);
        return figure == null ? Double.NaN : figure.value;
    }

    public synchronized List<Table> tables() {
        return List.copyOf(tables.values());
    }

    public synchronized List<double[]> rows(Table table) {
        return List.copyOf(rows.getOrDefault(table.key(), List.of()));
    }

    public synchronized List<Check> checks() {
        return List.copyOf(checks);
    }

    public List<Check> failedChecks() {
        return checks().stream()
                .filter(check -> check.status() == Check.Status.FAIL)
                .collect(Collectors.toList());
    }

    /** Figures, the first rows of each table, and checks, as plain text. */
    public synchronized String text() {
        StringBuilder text = new StringBuilder();
        for (Figure figure : figures.values()) {
            text.append(String.format("%-32s %s%n", figure.label, figure.text()));
        }
        for (Table table : tables.values()) {
            appendTable(text, table);
        }
        text.append(checks.isEmpty() ? "" : System.lineSeparator());
        for (Check check : checks) {
            text.append(check).append(System.lineSeparator());
        }
        return text.toString();
    }

    private void appendTable(StringBuilder text, Table table) {
        List<double[]> all = rows(table);
        text.append(String.format("%n%s%n", table.title()));
        for (int row = -1; row < Math.min(all.size(), PRINTED_ROWS); row++) {
            for (int column = 0; column < table.fields().size(); column++) {
                Table.Field field = table.fields().get(column);
                String cell = row < 0
                        ? field.label()
                        : Double.isNaN(all.get(row)[column]) ? "" : field.unit().format(all.get(row)[column]);
                text.append(" ".repeat(Math.max(1, Math.max(field.label().length(), 10) + 2 - cell.length())))
                        .append(cell);
            }
            text.append(System.lineSeparator());
        }
        if (all.size() > PRINTED_ROWS) {
            text.append(String.format("  and %s more%n", Unit.number(all.size() - PRINTED_ROWS)));
        }
    }
}
