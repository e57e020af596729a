package vm.natives.bridge;

/**
 * The natives that are passed to the host. An entry is a name, then optionally the {@linkplain Role roles} of its first
 * arguments in brackets, receiver included, and that of its result after a colon. One that ends in {@code !} only sets up
 * a C library, which the host's class does for itself.
 */
final class BridgeList {
    private BridgeList() {}

    /** The entries of a class, parted by white space. */
    static String nativesOf(String className) {
        return switch (className.substring(0, className.lastIndexOf('/') + 1)) {
            case "java/io/" -> streams(className);
            case "sun/nio/fs/" -> files(className);
            case "sun/nio/ch/" -> channels(className);
            case "java/net/" -> network(className);
            default -> others(className);
        };
    }

    private static String streams(String className) {
        return switch (className) {
            case "java/io/FileCleanable" -> "cleanupClose0(closed)";
            case "java/io/FileDescriptor" -> "sync0";
            case "java/io/FileInputStream" -> "length0 position0 skip0";
            case "java/io/RandomAccessFile" -> "getFilePointer seek0 length0 setLength0";
            case "java/io/UnixFileSystem" -> """
                    canonicalize0 getBooleanAttributes0 checkAccess0 getLastModifiedTime0 getLength0
                    setPermission0 createFileExclusively0 delete0 list0 createDirectory0 rename0 setLastModifiedTime0
                    setReadOnly0 getSpace0 getNameMax0""";
            default -> "";
        };
    }

    private static String files(String className) {
        return switch (className) {
            case "sun/nio/fs/UnixNativeDispatcher" -> """
                    init getcwd strerror dup(fd):opened open0:opened openat0(fd):opened close0(closed) read0(fd)
                    write0(fd) rewind getlinelen link0 unlink0 unlinkat0(fd) mknod0 rename0 renameat0(fd,_,fd) mkdir0
                    rmdir0 readlink0 realpath0 symlink0 access0 stat0(_,out) lstat0(_,out) fstat0(fd,out)
                    fstatat0(fd,_,_,out) statvfs0(_,out) chown0 lchown0 fchown0(fd) chmod0 fchmod0(fd) fchmodat0(fd)
                    fchmodatNoFollowSupported0 futimens0(fd) utimensat0(fd) opendir0:directory
                    fdopendir(taken):directory closedir(directory) readdir0 getpwuid getgrgid getpwnam0 getgrnam0
                    fgetxattr0(fd) fsetxattr0(fd) fremovexattr0(fd) flistxattr(fd)""";
            case "sun/nio/fs/LinuxNativeDispatcher" ->
                "init! setmntent0 getmntent0(_,out) endmntent posix_fadvise(fd) directCopy0(fd,fd)";
            case "sun/nio/fs/LinuxWatchService" -> """
                    eventSize eventOffsets inotifyInit:opened inotifyAddWatch(fd) inotifyRmWatch(fd)
                    configureBlocking(fd) socketpair(opened) poll(fd,fd)""";
            case "sun/nio/fs/UnixFileSystem" -> "bufferedCopy0(fd,fd)";
            default -> "";
        };
    }

    private static String channels(String className) {
        return switch (className) {
            case "sun/nio/ch/DatagramChannelImpl" -> "disconnect0 receive0 send0";
            case "sun/nio/ch/DatagramDispatcher" -> "read0 readv0 write0 writev0 dup0";
            case "sun/nio/ch/EPoll" -> "eventSize eventsOffset dataOffset create:opened ctl(fd,_,fd) wait(fd)";
            case "sun/nio/ch/EventFD" -> "eventfd0:opened set0(fd)";
            case "sun/nio/ch/FileDispatcherImpl" -> "init0! transferTo0 transferFrom0";
            case "sun/nio/ch/FileKey" -> "init(_,out)";
            case "sun/nio/ch/IOUtil" ->
                "makePipe:opened write1(fd) drain(fd) drain1(fd) configureBlocking fdLimit iovMax writevMax";
            case "sun/nio/ch/InheritedChannel" -> """
                    dup(fd):opened dup2(fd,fd) open0:opened close0(closed) soType0(fd) addressFamily(fd)
                    inetPeerAddress0(fd) unixPeerAddress0(fd) peerPort0(fd) isConnected(fd)""";
            case "sun/nio/ch/NativeSocketAddress" -> """
                    AFINET AFINET6 sizeofSockAddr4 sizeofSockAddr6 sizeofFamily offsetFamily offsetSin4Port
                    offsetSin4Addr offsetSin6Port offsetSin6Addr offsetSin6ScopeId offsetSin6FlowInfo""";
            case "sun/nio/ch/NativeThread" -> "init! supportPendingSignals0 current0 signal0";
            case "sun/nio/ch/Net" -> """
                    isReusePortAvailable0 isExclusiveBindAvailable shouldShutdownWriteBeforeClose0
                    shouldSetBothIPv4AndIPv6Options0 canIPv6SocketJoinIPv4Group0 canJoin6WithIPv4Group0
                    canUseIPv6OptionsWithIPv4LocalAddress0 socket0:opened bind0 listen connect0 accept(_,opened,out)
                    shutdown localPort localInetAddress remotePort remoteInetAddress getIntOption0 setIntOption0 poll
                    pollConnect available sendOOB discardOOB joinOrDrop4 blockOrUnblock4 joinOrDrop6 blockOrUnblock6
                    setInterface4 getInterface4 setInterface6 getInterface6 pollinValue polloutValue pollerrValue
                    pollhupValue pollnvalValue pollconnValue""";
            case "sun/nio/ch/PollSelectorImpl" -> "poll";
            case "sun/nio/ch/SocketDispatcher" -> "read0 readv0 write0 writev0";
            case "sun/nio/ch/UnixAsynchronousSocketChannelImpl" -> "checkConnect(fd)";
            case "sun/nio/ch/UnixDispatcher" -> "init! close0(closed) preClose0";
            case "sun/nio/ch/UnixDomainSockets" ->
                "init socket0:opened bind0 connect0 accept0(_,opened,out) localAddress0";
            case "sun/nio/ch/UnixFileDispatcherImpl" -> """
                    read0 pread0 readv0 write0 pwrite0 writev0 force0 seek0 truncate0 size0 available0 isOther0 lock0
                    release0 closeIntFD(closed) allocationGranularity0 setDirect0""";
            default -> "";
        };
    }

    private static String network(String className) {
        return switch (className) {
            case "java/net/Inet4Address", "java/net/Inet6Address" -> "init!";
            case "java/net/InetAddress" -> "init! isIPv4Available";
            case "java/net/Inet4AddressImpl", "java/net/Inet6AddressImpl" ->
                "getLocalHostName lookupAllHostAddr getHostByAddr isReachable0";
            case "java/net/NetworkInterface" -> """
                    init! getAll getByName0 getByIndex0 getByInetAddress0 boundInetAddress0 isUp0 isLoopback0 isP2P0
                    supportsMulticast0 getMacAddr0 getMTU0""";
            default -> "";
        };
    }

    private static String others(String className) {
        return switch (className) {
            case "com/sun/management/internal/OperatingSystemImpl" -> """
                    initialize0! getCommittedVirtualMemorySize0 getFreeMemorySize0 getFreeSwapSpaceSize0
                    getTotalMemorySize0 getTotalSwapSpaceSize0 getMaxFileDescriptorCount0 getOpenFileDescriptorCount0
                    getProcessCpuTime0 getProcessCpuLoad0 getCpuLoad0 getSingleCpuLoad0 getHostConfiguredCpuCount0
                    getHostOnlineCpuCount0 getHostTotalCpuTicks0""";
            case "java/lang/ProcessEnvironment" -> "environ";
            case "java/lang/ProcessHandleImpl" ->
                "initNative! waitForProcessExit0 getCurrentPid0 parent0 getProcessPids0(_,out,out,out) destroy0 isAlive0";
            case "java/lang/ProcessHandleImpl$Info" -> "info0(out)";
            case "java/lang/ProcessImpl" -> "init! forkAndExec(_,_,_,_,_,_,_,_,_,swapped)";
            case "java/nio/MappedMemoryUtils" -> "isLoaded0 load0 unload0 force0";
            case "java/util/prefs/FileSystemPreferences" -> "chmod lockFile0 unlockFile0";
            case "java/util/TimeZone" -> "getSystemTimeZoneID getSystemGMTOffsetID";
            case "java/util/zip/Inflater" -> "setDictionary setDictionaryBuffer getAdler reset";
            case "java/util/zip/Deflater" -> "setDictionary setDictionaryBuffer getAdler reset";
            case "jdk/internal/io/JdkConsoleImpl" -> "echo";
            case "jdk/internal/misc/VM" -> "getuid geteuid getgid getegid";
            case "jdk/internal/platform/CgroupMetrics" ->
                "isUseContainerSupport isContainerized0 getTotalMemorySize0 getTotalSwapSize0";
            case "jdk/internal/vm/VMSupport" -> "getVMTemporaryDirectory";
            case "jdk/net/LinuxSocketOptions" -> """
                    keepAliveOptionsSupported0 quickAckSupported0 incomingNapiIdSupported0 setTcpKeepAliveProbes0(fd)
                    setTcpKeepAliveTime0(fd) setTcpKeepAliveIntvl0(fd) setIpDontFragment0(fd) setQuickAck0(fd)
                    getTcpKeepAliveProbes0(fd) getTcpKeepAliveTime0(fd) getTcpKeepAliveIntvl0(fd) getIpDontFragment0(fd)
                    getQuickAck0(fd) getSoPeerCred0(fd) getIncomingNapiId0(fd)""";
            case "sun/net/PortConfig" -> "getLower0 getUpper0";
            case "sun/net/dns/ResolverConfigurationImpl" -> "fallbackDomain0";
            default -> "";
        };
    }
}
