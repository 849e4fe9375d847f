package gcworkbench.jvm.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcworkbench.model.NativeCategory;
import gcworkbench.protocol.Metric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersTest {
    @TempDir
    Path folder;

    private static String entry(String header, int resident, int proportional, int anonymous) {
        return header + "\nSize: 4 kB\nRss: " + resident + " kB\nPss: " + proportional
                + " kB\nPss_Dirty: 1 kB\nAnonymous: " + anonymous + " kB\nVmFlags: rd\n";
    }

    private List<Mapping> smaps(String... entries) throws IOException {
        return Mapping.read(Files.writeString(folder.resolve("smaps"), String.join("", entries)));
    }

    @Test
    void theHeapIsFoundByItsAddressesEvenInAJoinedMapping() throws IOException {
        List<Mapping> mappings = smaps(
                entry("f0000000-f4000000 rw-p 00000000 00:00 0 ", 100, 100, 100),
                entry("f4000000-100000000 rw-p 00000000 00:00 0 ", 40, 40, 40),
                entry("7f0000000000-7f0000100000 rw-p 00001000 08:01 77    /jdk/lib/a b.so", 30, 10, 4),
                entry("ffffffffff600000-ffffffffff601000 --xp 00000000 00:00 0   [vsyscall]", 0, 0, 0));
        HeapAddresses heap = HeapAddresses.in(
                        " heap total 1K [0x00000000f0000000, 0x00000000fa000000)\n - map (biased):  0x0000000000001000")
                .orElseThrow();
        assertThat(ResidentParts.of(mappings, heap))
                .contains(new ResidentParts(120 * 1024, 26 * 1024, 24 * 1024, false));
        assertThat(ResidentParts.of(mappings, HeapAddresses.UNKNOWN)).isEmpty();
        assertThat(HeapAddresses.ofSize((256 << 20) + 24, mappings))
                .contains(new HeapAddresses(0xf0000000L, 0x100000000L));
        assertThat(HeapAddresses.ofSize(100 << 20, mappings)).isEmpty();
    }

    @Test
    void aHeapThatZgcMapsTwiceCountsOnce() throws IOException {
        List<Mapping> mappings = smaps(
                entry("40000000000-40000200000 rw-s 00000000 00:01 9   /memfd:java_heap (deleted)", 100, 50, 0),
                entry("80000000000-80000200000 rw-s 00000000 00:01 9   /memfd:java_heap (deleted)", 100, 50, 0));
        assertThat(ResidentParts.of(mappings, HeapAddresses.UNKNOWN))
                .contains(new ResidentParts(100 * 1024, 0, 0, true));
    }

    @Test
    void aMappingThatGrowsWhileItIsReadCountsOnce() throws IOException {
        assertThat(smaps(
                        entry("1000-2000 rw-p 00000000 00:00 0 ", 4, 4, 4),
                        entry("2000-3000 rw-p 00000000 00:00 0 ", 4, 4, 4),
                        entry("2000-4000 rw-p 00000000 00:00 0 ", 8, 8, 8)))
                .map(Mapping::resident)
                .containsExactly(4096L, 8192L);
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text + "\n");
    }

    @Test
    void theLimitIsTheSmallestOfTheGroupAndItsParents() throws IOException {
        write("v2", "0::/pods/one/app");
        write("pods/one/app/memory.max", "max");
        assertThat(ContainerLimit.read(folder.resolve("v2"), folder)).isEmpty();
        write("pods/one/memory.max", "536870912");
        write("pods/memory.max", "8589934592");
        assertThat(ContainerLimit.read(folder.resolve("v2"), folder)).contains(512L << 20);

        write("v1", "5:cpu:/docker/a\n4:memory:/docker/a");
        write("memory/memory.limit_in_bytes", "9223372036854771712");
        assertThat(ContainerLimit.read(folder.resolve("v1"), folder)).isEmpty();
        write("memory/memory.limit_in_bytes", "1073741824");
        assertThat(ContainerLimit.read(folder.resolve("v1"), folder)).contains(1L << 30);
    }

    @Test
    void everyCategoryOfNmtIsCounted() {
        double[] sample = Metric.emptySample();
        NativeCategory.fill(sample, NmtReport.committed("""
                Total: reserved=900KB, committed=100KB
                -                 Java Heap (reserved=500KB, committed=60KB)
                                            (mmap: reserved=500KB, committed=60KB)
                -                     Class (reserved=100KB, committed=10KB)
                -                 Metaspace (reserved=100KB, committed=20KB)
                -        Shared class space (reserved=100KB, committed=7KB, readonly=0KB)
                -           Not yet thought (reserved=100KB, committed=3KB)
                """));
        assertThat(List.of(Metric.NMT_HEAP, Metric.NMT_CLASS, Metric.NMT_OTHER, Metric.NMT_REST))
                .map(metric -> metric.of(sample) / 1024)
                .containsExactly(60.0, 30.0, 0.0, 10.0);
        assertThat(NmtReport.committed("Native memory tracking is not enabled")).isEmpty();
    }

    @Test
    void theSystemsToolsAreRead() throws IOException {
        assertThat(ProcessList.parse("\"java.exe\",\"4711\",\"Console\",\"1\",\"1.234.567 K\"\r\n"))
                .contains(1_234_567L * 1024);
        assertThat(ProcessList.parse("INFO: No tasks are running which match the specified criteria."))
                .isEmpty();
        assumeTrue(Files.exists(Path.of("/bin/ps")), "There is no ps");
        assertThat(ProcessList.residentBytes(ProcessHandle.current().pid()).orElseThrow())
                .isGreaterThan(10 << 20);
    }
}
