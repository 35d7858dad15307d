# make install, make uninstall and make dist.
