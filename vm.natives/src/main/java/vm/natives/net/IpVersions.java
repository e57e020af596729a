package vm.natives.net;

import vm.api.runtime.GuestThread;
import vm.api.runtime.Handle;
import vm.natives.bridge.Host;
import vm.natives.bridge.HostMethod;

/** The C library reads {@code java.net.preferIPv4Stack} from the host's properties, so the guest's is applied here. */
final class IpVersions {
    private static final HostMethod HAS_IPV6 = new HostMethod("java/net/InetAddress", "isIPv6Supported");

    private IpVersions() {}

    static boolean usesIpv6(GuestThread thread, Host host) {
        Handle preference = thread.callObject(
                thread.vm()
                        .classes()
                        .boot(thread, "java/lang/System")
                        .method("getProperty", "(Ljava/lang/String;)Ljava/lang/String;"),
                "java.net.preferIPv4Stack");
        return !Boolean.parseBoolean(thread.vm().strings().toHostOrNull(preference))
                && Boolean.TRUE.equals(host.call(thread, HAS_IPV6, null));
    }
}
