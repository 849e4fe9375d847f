package gcworkbench.report.text;

import gcworkbench.model.dump.HeapDumps;
import gcworkbench.model.dump.HeapSummary;
import gcworkbench.model.dump.Holder;
import gcworkbench.model.dump.HolderTable;
import gcworkbench.report.privacy.Privacy;
import gcworkbench.report.privacy.PrivateItem;
import gcworkbench.workload.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;

/** A heap dump's holders and largest classes as plain text, for the terminal and the clipboard. */
public final class HolderText {
    private static final int CLASSES_SHOWN = 10;
    private static final int HOLDERS_WITH_PATHS = 5;

    private HolderText() {}

    /** Of the last dump, or empty if none has been analysed. */
    public static String of(HeapDumps dumps, Privacy privacy) {
        return dumps.latest()
                .map(table -> of(privacy.includes(PrivateItem.THREADS) ? table : table.withoutThreadNames()))
                .orElse("");
    }

    public static String of(HolderTable table) {
        List<String> lines = new ArrayList<>(List.of(table.conclusion(), totals(table.summary()), ""));
        boolean isCompared = table.earlier().isPresent();
        lines.add(row("Retained", "Share", isCompared ? "Growth" : "", "Holder"));
        int indent = lines.get(lines.size() - 1).indexOf("Holder") + 2;
        List<Holder> holders = table.holders();
        for (Holder holder : holders) {
            lines.add(
                    row(table, holder.retainedBytes(), table.growth(holder), holder.name() + ": " + holder.contents()));
            if (holders.indexOf(holder) < HOLDERS_WITH_PATHS || table.growing().contains(holder)) {
                holder.pathText().forEach(step -> lines.add(" ".repeat(indent) + step));
            }
        }
        lines.add(row(table, table.otherBytes(), table.otherGrowth(), "All others"));
        lines.add("");
        lines.add(String.format("%13s %11s %11s  %s", "Objects", "Shallow", "Retained", "Class"));
        table.summary().classes().stream()
                .limit(CLASSES_SHOWN)
                .forEach(type -> lines.add(String.format(
                        Locale.ROOT,
                        "%,13d %11s %11s  %s",
                        type.count(),
                        size(type.shallowBytes()),
                        size(type.retainedBytes()),
                        type.name())));
        return String.join(System.lineSeparator(), lines) + System.lineSeparator();
    }

    /** One holder, with its path. */
    public static String of(Holder holder) {
        return holder.name() + " retains " + size(holder.retainedBytes()) + ": " + holder.contents()
                + System.lineSeparator() + "  " + String.join(System.lineSeparator() + "  ", holder.pathText())
                + System.lineSeparator();
    }

    public static String totals(HeapSummary summary) {
        return "The live heap is " + size(summary.bytes()) + " in " + Unit.counted(summary.objects(), "object")
                + ". Another " + size(summary.otherBytes()) + " is garbage, or held only by soft or weak references.";
    }

    private static String row(HolderTable table, long bytes, OptionalLong growth, String name) {
        return row(size(bytes), table.shareText(bytes), HolderTable.growthText(growth), name);
    }

    private static String row(String retained, String share, String growth, String name) {
        return String.format(
                "%13s %6s%s  %s", retained, share, growth.isEmpty() ? "" : String.format(" %12s", growth), name);
    }

    private static String size(long bytes) {
        return Unit.BYTES.format((double) bytes);
    }
}
