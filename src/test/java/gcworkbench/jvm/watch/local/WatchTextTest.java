package gcworkbench.jvm.watch.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.jvm.watch.WatchTarget;
import gcworkbench.units.BadValueException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchTextTest {
    @ParameterizedTest
    @CsvSource({
        "com.acme.Shop --token abc secret.jar, com.acme.Shop",
        "/opt/my apps/shop.jar --config /etc/x.jar, shop.jar",
        "C:\\Program Files\\shop.war a, shop.war",
        "shop.jar password, shop.jar",
        "acme/com.acme.Shop x, com.acme.Shop",
        "jdk.compiler/com.sun.tools.javac.launcher.SourceLauncher src/Shop.java x, Shop.java",
        "'', JVM"
    })
    void aJvmIsNamedWithoutItsArguments(String command, String main) {
        assertThat(RunningJvm.mainOf(command)).isEqualTo(main);
    }

    @ParameterizedTest
    @CsvSource({
        "4711, process 4711",
        "db_1:9010, db_1:9010",
        "[::1]:9010, [::1]:9010",
        "service:jmx:rmi:///jndi/rmi://db:9010/jmxrmi, db:9010",
        "service:jmx:rmi://db:9011/jndi/rmi://db/karaf-root, db:1099"
    })
    void aTargetIsAPidAnAddressOrAUrl(String text, String label) {
        assertThat(WatchTarget.parse(text).label()).isEqualTo(label);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "db", "db:0", "db:70000", "me:hunter2@db:9010", "service:jmx:rmi:///jndi/ldap://db/hunter2"})
    void anythingElseIsRefusedWithoutBeingRepeated(String text) {
        assertThatThrownBy(() -> WatchTarget.parse(text))
                .isInstanceOf(BadValueException.class)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[1.2s][info][gc,heap     ] GC(3) Eden regions: 1->0(4) | true",
                "[1.2s][info][safepoint] Total time for which application threads were stopped | true",
                "[1.2s][info][class,load] com.acme.Secret source: file:/home/me | false",
                "[1.2s][info] com.acme.Secret source: file:/home/me | false",
                "[1.2s] GC(3) Pause Young (Normal) 3M->1M(8M) 1.2ms | true",
                "1.234: [GC (Allocation Failure) 3K->1K(8K), 0.001 secs] | true",
                "[PSYoungGen: 3K->1K(8K)] 3K->1K(8K), 0.001 secs] | true",
                "CommandLine flags: -XX:HeapDumpPath=/home/me | false",
                "2027-01-04 10:00:00 GC log file created /home/me/gc.log.1 | false"
            })
    void onlyTheCollectorsLinesOfAJvmsOwnLogAreCopied(String line, boolean copied) {
        assertThat(ExistingLog.isWorthKeeping(line)).isEqualTo(copied);
    }
}
