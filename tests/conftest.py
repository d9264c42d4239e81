import signal

# A shell's background job ignores SIGINT, and `nohup` SIGHUP. So would the processes that tests signal.
# A handler is not inherited, so this process still outlives a hang-up.
for number, handler in {signal.SIGINT: signal.default_int_handler, signal.SIGHUP: lambda *_: None}.items():
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, handler)
