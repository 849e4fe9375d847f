package gcworkbench.jvm.jdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcworkbench.store.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class JdkFindingTest {
    @TempDir
    Path folder;

    /** A folder laid out as a JDK, whose java prints these properties. */
    private Path jdk(String path, String version, String vmName) throws IOException {
        Path home = Files.createDirectories(folder.resolve(path).resolve("bin")).getParent();
        Files.writeString(home.resolve("release"), "");
        Path java = Files.writeString(
                home.resolve("bin/java"),
                "#!/bin/sh\necho '  java.version = " + version + "'\necho '  java.vm.name = " + vmName + "'\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        return home.toRealPath();
    }

    @Test
    void findsJdksWherePeopleKeepThem() throws IOException {
        List<Path> kept = new ArrayList<>();
        for (String path : List.of(
                "java-home",
                "on-path",
                ".sdkman/candidates/java/21-tem",
                ".jdks/corretto-17",
                "Library/Java/JavaVirtualMachines/zulu.jdk/Contents/Home",
                "programs/Eclipse Adoptium/jdk-25")) {
            kept.add(jdk(path, "21", "OpenJDK"));
        }
        Map<String, String> environment = Map.of(
                "JAVA_HOME",
                kept.get(0).toString(),
                "PATH",
                "/nowhere:" + kept.get(1).resolve("bin"),
                "ProgramFiles",
                folder.resolve("programs").toString());
        assertThat(JdkLocations.find(environment, folder)).containsAll(kept).doesNotHaveDuplicates();
    }

    @Test
    void anOpenJdkCheckoutOrALauncherStandsForItsJdk() throws IOException {
        Path image = jdk("checkout/build/linux-x86_64-server-fastdebug/images/jdk", "26", "OpenJDK");
        assertThat(JdkLocations.homeIn(folder.resolve("checkout"))).contains(image);
        assertThat(JdkLocations.homeIn(image.resolve("bin/java"))).contains(image);
    }

    @Test
    void whatCannotRunWorkloadsIsRefusedWithTheReason() throws IOException {
        Jdks jdks = new Jdks(new Home(folder.resolve("home")));
        Path old = jdk("old", "1.8.0_402", "OpenJDK 64-Bit Server VM");
        Path j9 = jdk("j9", "21.0.2", "Eclipse OpenJ9 VM");
        assertThatThrownBy(() -> jdks.add(old)).hasMessageContaining("is JDK 8");
        assertThatThrownBy(() -> jdks.add(j9)).hasMessageContaining("OpenJ9").hasMessageContaining("HotSpot");
        assertThatThrownBy(() -> jdks.add(folder)).hasMessageContaining("is not a JDK");
    }

    @Test
    void anAddedJdkIsRememberedAndAskedOnlyOnce() throws IOException {
        Home home = new Home(folder.resolve("home"));
        Path added = jdk("own", "26", "OpenJDK 64-Bit Server VM");
        new Jdks(home).add(added);
        Files.setPosixFilePermissions(added.resolve("bin/java"), PosixFilePermissions.fromString("r--------"));
        assertThat(new Jdks(home).resolve(added.toString(), 0).version()).isEqualTo("26");
        assertThat(Files.readString(folder.resolve("home/settings/jdks.json")))
                .containsPattern("\"added\": \\[\\s*\".*own\"");
    }
}
