package vm.api;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the guest program is told about its surroundings.
 *
 * @param javaHome the JDK whose class library the guest runs
 * @param properties the user's system properties, {@code java.class.path} and {@code jdk.module.*} among them
 * @param vmArguments the VM's flags as the user typed them
 * @param assertions the {@code -ea}, {@code -da}, {@code -esa} and {@code -dsa} flags, in their short form and in order
 * @param in the guest's descriptor 0; a {@code FileInputStream} stands for its own descriptor
 * @param out the guest's descriptor 1; a {@code FileOutputStream} stands for its own descriptor
 * @param err the guest's descriptor 2, likewise
 * @param ownsProcess whether the guest may take over the process's signals
 */
public record GuestEnvironment(
        Path javaHome,
        Map<String, String> properties,
        List<String> vmArguments,
        List<String> assertions,
        boolean previewEnabled,
        InputStream in,
        OutputStream out,
        OutputStream err,
        boolean ownsProcess) {}
