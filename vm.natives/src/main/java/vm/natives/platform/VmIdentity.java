package vm.natives.platform;

import vm.api.Vm;

/** How the VM introduces itself. */
final class VmIdentity {
    static final String NAME = "Tenon";
    static final String VENDOR = "The Tenon project";

    private VmIdentity() {}

    static String version() {
        Module module = VmIdentity.class.getModule();
        return module.isNamed() ? module.getDescriptor().rawVersion().orElse("unreleased") : "unreleased";
    }

    static String mode(Vm vm) {
        return vm.compiler().isPresent() ? "mixed mode" : "interpreted mode";
    }
}
