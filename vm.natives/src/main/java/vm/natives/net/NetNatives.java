package vm.natives.net;

import vm.api.runtime.GuestThread;
import vm.natives.binding.Native;
import vm.natives.binding.NativesOf;
import vm.natives.bridge.Host;

@NativesOf("sun.nio.ch.Net")
final class NetNatives {
    private final Host host;

    NetNatives(Host host) {
        this.host = host;
    }

    @Native
    boolean isIPv6Available0(GuestThread thread) {
        return IpVersions.usesIpv6(thread, host);
    }
}
