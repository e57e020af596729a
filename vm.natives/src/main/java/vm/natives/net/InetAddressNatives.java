package vm.natives.net;

import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;

@NativesOf("java.net.InetAddress")
final class InetAddressNatives {
    private final Host host;

    InetAddressNatives(Host host) {
        this.host = host;
    }

    @Native
    boolean isIPv6Supported(GuestThread thread) {
        return IpVersions.usesIpv6(thread, host);
    }
}
